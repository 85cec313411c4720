import { useState, type ReactNode } from 'react';
import { languagePairOf, languagePairsIn } from '../../corpus/batch';
import type { Episode } from '../../model/episode';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { download } from '../kit/download';
import { JobProgress } from '../kit/JobProgress';
import { t } from '../kit/locale';
import { useListings } from '../listings/state/listings';
import { Choices, Tick } from './Choices';
import styles from './export.module.css';
import { messages } from './messages';
import { PairTable } from './PairTable';
import { useExport, useExportOptions } from './state/exporting';
import { UnitChoice } from './UnitChoice';

type Scope = 'episode' | 'selection' | 'series' | 'everything';
type Listed = Pick<Episode, 'id' | 'series' | 'languages'>;

interface Props {
  /** The open episode, if the editor asks. */
  readonly episode?: Episode;
  /** Those ticked in the library, if they are asked for. */
  readonly selection?: readonly Listed[];
  readonly onClose: () => void;
}

function ExportForm({ episode, selection, library, onClose }: Props & { library: readonly Listed[] }): ReactNode {
  const allSeries = [...new Set(library.map(({ series }) => series))];
  const nearest = episode ? 'episode' : selection && 'selection';
  const [scope, setScope] = useState<Scope>(nearest ?? 'everything');
  const [series, setSeries] = useState(episode?.series ?? allSeries[0] ?? '');
  const [chosenPair, setChosenPair] = useState(episode && languagePairOf(episode.languages));
  const options = useExportOptions();
  const change = useExportOptions.setState;

  const inScope =
    scope === nearest
      ? (selection ?? [episode!])
      : library.filter((one) => scope === 'everything' || one.series === series);
  const pairs = languagePairsIn(inScope);
  const languages = pairs.find((pair) => languagePairOf(pair) === chosenPair) ?? pairs[0] ?? ['zh', 'ja'];
  const ids = inScope.filter((one) => languagePairOf(one.languages) === languagePairOf(languages)).map(({ id }) => id);
  const { job, made, ask } = useExport({ ...options, ids, languages }, episode, save);

  function save(file: Blob): void {
    const title = {
      episode: [...new Set([episode?.series, episode?.name])].join(' '),
      series,
      selection: 'awase',
      everything: 'awase',
    }[scope];
    download(`${title}.${languages.join('-')}.${options.format}`, file);
    onClose();
  }

  const scopes: Scope[] = nearest ? [nearest, 'series', 'everything'] : ['series', 'everything'];
  const button = (
    <Button look="primary" data-autofocus disabled={!job.running && made?.pairs === 0} onClick={ask}>
      {`${t(messages.download)} ${options.format.toUpperCase()}`}
    </Button>
  );
  return (
    <Dialog title={t(messages.title)} onClose={onClose} actions={button}>
      <div className={styles.columns}>
        <Choices
          label={t(messages.scope)}
          value={scope}
          options={scopes.map((one) => [one, t(messages[one])])}
          onChange={setScope}
        >
          {scope === 'series' && (
            <select
              aria-label={t(messages.whichSeries)}
              value={series}
              onChange={({ target }) => setSeries(target.value)}
            >
              {allSeries.map((one) => (
                <option key={one} value={one}>
                  {one}
                </option>
              ))}
            </select>
          )}
        </Choices>
        <Choices
          label={t(messages.format)}
          value={options.format}
          options={(['tsv', 'jsonl', 'xlsx'] as const).map((one) => [one, t(messages[one])])}
          onChange={(format) => change({ format })}
        />
        <UnitChoice value={options.unit} onChange={(unit) => change({ unit })} />
        {pairs.length > 1 && (
          <Choices
            label={t(messages.languages)}
            value={languagePairOf(languages)}
            options={pairs.map((pair) => [languagePairOf(pair), pair.join('-')])}
            onChange={setChosenPair}
          />
        )}
      </div>
      <div>
        <Tick checked={options.doubtful} onChange={(doubtful) => change({ doubtful })}>
          {t(messages.doubtful)}
        </Tick>
        <Tick checked={options.punctuate} onChange={(punctuate) => change({ punctuate })}>
          {t(messages.punctuate)}
        </Tick>
        {made && (made.equivalents > 0 || options.equivalents) && (
          <Tick checked={options.equivalents} onChange={(equivalents) => change({ equivalents })}>
            {t(messages.equivalents(made.equivalents))}
          </Tick>
        )}
      </div>
      <div role="status" className={styles.counts}>
        {job.running || job.failure ? (
          <JobProgress job={job} label={t(messages.gathering)} />
        ) : (
          made && (
            <>
              <strong>{t(messages.included(made.pairs, made.checked))}</strong>
              <span>{t(messages.leftOut(made.leftOut, made.doubtfulRows))}</span>
            </>
          )
        )}
      </div>
      <div className={styles.preview}>
        <PairTable
          label={t(messages.preview)}
          languages={languages}
          rows={made?.preview.map((texts) => ({ texts })) ?? []}
        />
      </div>
    </Dialog>
  );
}

export function ExportDialog(props: Props): ReactNode {
  const library = useListings() ?? (props.episode && [props.episode]);
  return library && <ExportForm {...props} library={library} />;
}
