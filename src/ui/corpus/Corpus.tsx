import type { ReactNode } from 'react';
import { create } from 'zustand';
import { offerTables, useOfferedTables } from '../../app/corpus/offered';
import { chosenFiles, droppedFiles } from '../../app/importing/dropped';
import { languageName } from '../../app/language-name';
import { useSummaries } from '../../app/library';
import { say } from '../../app/locale';
import { notifyFailure } from '../../app/notices';
import { languagePairOf, languagePairsIn } from '../../corpus/batch';
import { useFileDrop } from '../import/useFileDrop';
import { FileButton } from '../kit/FileButton';
import { Page } from '../kit/Page';
import { words as shell } from '../shell/phrases';
import styles from './corpus.module.css';
import { words } from './phrases';
import { TablesDialog } from './tables/TablesDialog';
import { Views } from './Views';

/** Outlives the screen, so that Back from the editor returns to the same corpus. */
const useChosen = create<{ pair?: string }>(() => ({}));

export function Corpus(): ReactNode {
  const listings = useSummaries();
  const { files } = useOfferedTables();
  useFileDrop((transfer) => void (files || droppedFiles(transfer).then(offerTables, notifyFailure)));

  const chosen = useChosen();
  const pairs = languagePairsIn(listings ?? []);
  const languages = pairs.find((one) => languagePairOf(one) === chosen.pair) ?? pairs.at(0);
  const pair = languages && languagePairOf(languages);

  const actions = (
    <>
      {pairs.length > 1 && (
        <select
          aria-label={say(words.languages)}
          value={pair}
          onChange={({ target }) => useChosen.setState({ pair: target.value })}
        >
          {pairs.map((one) => (
            <option key={languagePairOf(one)} value={languagePairOf(one)}>
              {one.map(languageName).join(' – ')}
            </option>
          ))}
        </select>
      )}
      <FileButton multiple onFiles={(picked) => offerTables(chosenFiles(picked))}>
        {say(words.importPairs)}
      </FileButton>
    </>
  );
  return (
    <Page title={say(shell.corpus)} actions={actions}>
      {listings && languages && (
        <Views
          key={pair}
          languages={languages}
          listings={listings.filter((one) => languagePairOf(one.languages) === pair)}
          isPaused={files !== undefined}
        />
      )}
      {listings?.length === 0 && (
        <div className={styles.empty}>
          <h2>{say(words.empty)}</h2>
          <p>{say(words.emptyHint)}</p>
          <a href="#/">{say(words.toLibrary)}</a>
        </div>
      )}
      {files && <TablesDialog files={files} onClose={() => useOfferedTables.setState({ files: undefined })} />}
    </Page>
  );
}
