import type { ReactNode } from 'react';
import { create } from 'zustand';
import { languagePairOf, languagePairsIn } from '../../corpus/batch';
import { chosenFiles, droppedFiles } from '../kit/dropped';
import { useFileDrop } from '../kit/useFileDrop';
import { FileButton } from '../kit/FileButton';
import { languageName } from '../kit/language-name';
import { t } from '../kit/locale';
import { notifyFailure } from '../kit/notices';
import { Page } from '../page/Page';
import { useListings } from '../listings/state/listings';
import { messages as screens } from '../page/messages';
import styles from './corpus.module.css';
import { messages } from './messages';
import { offerTables, useOfferedTables } from './state/offered';
import { TablesDialog } from './tables/TablesDialog';
import { Views } from './Views';

/** Outlives the screen, so that Back from the editor returns to the same corpus. */
const useChosen = create<{ pair?: string }>(() => ({}));

export function Corpus(): ReactNode {
  const listings = useListings();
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
          aria-label={t(messages.languages)}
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
        {t(messages.importPairs)}
      </FileButton>
    </>
  );
  return (
    <Page title={t(screens.corpus)} actions={actions}>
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
          <h2>{t(messages.empty)}</h2>
          <p>{t(messages.emptyHint)}</p>
          <a href="#/">{t(messages.toLibrary)}</a>
        </div>
      )}
      {files && <TablesDialog files={files} onClose={() => useOfferedTables.setState({ files: undefined })} />}
    </Page>
  );
}
