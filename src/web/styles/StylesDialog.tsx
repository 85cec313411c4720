import { useEffect, useState, type ReactNode } from 'react';
import type { SourceReport } from '../../importing/restyle';
import type { KeptEvent, StyleChoice } from '../../model/cue';
import type { Episode } from '../../model/episode';
import { mayEdit, useSession } from '../session';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { JobProgress } from '../kit/JobProgress';
import { useJob } from '../kit/jobs';
import { t } from '../kit/locale';
import { notify } from '../kit/notices';
import { useListings } from '../listings/state/listings';
import { AbsentList } from './AbsentList';
import { messages } from './messages';
import { applyRevision, fetchSourceReports } from './state/styles';
import styles from './styles.module.css';
import { StyleTable } from './StyleTable';
import { Unreadable } from './Unreadable';

export function StylesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const episode = useSession((session) => session.episode);
  return episode && <Panel episode={episode} onClose={onClose} />;
}

function Panel({ episode, onClose }: { episode: Episode; onClose: () => void }): ReactNode {
  const { id, series, languages, choices } = episode;
  const [reports, setReports] = useState<SourceReport[]>();
  const [changes, setChanges] = useState<readonly StyleChoice[]>([]);
  const [kept, setKept] = useState<readonly KeptEvent[]>();
  const [wholeSeries, setWholeSeries] = useState(false);
  const others = useListings()?.filter((other) => other.series === series && other.id !== id) ?? [];
  const job = useJob();
  const { run } = job;
  useEffect(() => void run((control) => fetchSourceReports(id, control)).then(setReports), [id, run]);

  const stored = choices?.styles ?? [];
  const keeping = kept ?? choices?.kept ?? [];
  const change = (choice: StyleChoice): void =>
    setChanges([choice, ...changes.filter(({ style, found }) => style !== choice.style || found !== choice.found)]);

  async function apply(): Promise<void> {
    if (!mayEdit()) return;
    // The series takes every choice made for this episode, so that one can be tried here first.
    const earlier = stored.filter(
      ({ style, found }) => !changes.some((one) => one.style === style && one.found === found),
    );
    const revision = { styles: [...earlier, ...changes], kept: keeping };
    const outcome = await run((control) => applyRevision(id, revision, wholeSeries ? others : [], control));
    if (!outcome) return;
    const { changed, spared, failed } = outcome;
    onClose();
    notify(messages.applied(changed));
    if (spared) notify(messages.spared(spared), { tone: 'warning' });
    if (failed.length)
      notify(messages.failed(failed.map(({ name }) => name).join(', '), failed[0].cause), { tone: 'error' });
  }

  const hasNews = changes.length > 0 || kept !== undefined || (wholeSeries && stored.length > 0);
  const actions = (
    <>
      <div className={styles.status}>
        <JobProgress job={job} label={t(messages.working)} />
      </div>
      {others.length > 0 && (
        <label className={styles.check}>
          <input type="checkbox" checked={wholeSeries} onChange={(event) => setWholeSeries(event.target.checked)} />
          {t(messages.wholeSeries(others.length + 1))}
        </label>
      )}
      <Button look="primary" disabled={!hasNews || job.running} onClick={() => void apply()}>
        {t(messages.apply)}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t(messages.title)} onClose={onClose} actions={actions}>
      <small>{t(messages.intro)}</small>
      {reports?.map((report, source) => (
        <section key={source} className={styles.part}>
          <h3>{report.name}</h3>
          <StyleTable
            summaries={report.styles}
            languages={languages}
            stored={stored}
            changes={changes}
            onChange={change}
          />
          <Unreadable lines={report.unreadable} />
        </section>
      ))}
      {reports && <AbsentList reports={reports} kept={keeping} onKeep={setKept} />}
    </Dialog>
  );
}
