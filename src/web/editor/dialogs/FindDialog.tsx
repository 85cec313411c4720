import { Fragment, useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { groupBy } from '../../../base/collections';
import { matchesIn, replaceAll } from '../../../editing/correct';
import { labels } from '../../../editing/messages';
import type { Episode } from '../../../model/episode';
import { ReplaceFields } from '../../corpus/bulk/ReplaceFields';
import { applyPlan, listRows } from '../../corpus/bulk/state/bulk';
import { Button } from '../../kit/Button';
import { JobProgress } from '../../kit/JobProgress';
import { useJob } from '../../kit/jobs';
import { Field } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { notify } from '../../kit/notices';
import { Paged } from '../../kit/Paged';
import { COMMANDS } from '../commands';
import { commit, mayEdit } from '../../session';
import { perform, runCommand } from '../state/run';
import { readOthers } from '../state/series';
import { closeDialog, useView } from '../state/view';
import styles from './dialogs.module.css';
import { FormDialog } from './FormDialog';
import { messages } from './messages';

/** Until there is a `put`, even an empty one, matches are only marked. */
const Replaced = ({ text, find, put }: { text: string; find: string; put?: string }): ReactNode =>
  text.split(find).map((part, index) => (
    <Fragment key={index}>
      {index > 0 &&
        (put !== undefined ? (
          <>
            <del>{find}</del>
            <ins>{put}</ins>
          </>
        ) : (
          <mark>{find}</mark>
        ))}
      {part}
    </Fragment>
  ));

export function FindDialog({ episode }: { episode: Episode }): ReactNode {
  const { id, series, languages } = episode;
  const [search, setSearch] = useState(useView.getState().search ?? { find: '', languages: [...languages] });
  const [put, setPut] = useState<string>();
  const putField = useRef<HTMLInputElement>(null);
  const [isWide, setIsWide] = useState(false);
  const [loaded, setLoaded] = useState<Episode[]>();
  const job = useJob();
  const { run } = job;
  useEffect(() => {
    if (isWide) void run(() => readOthers({ id, series })).then(setLoaded);
  }, [isWide, id, series, run]);

  const others = isWide ? loaded : undefined;
  const shown = useDeferredValue(search);
  const matches = useMemo(
    () =>
      [episode, ...(others ?? [])].flatMap((within) => matchesIn(within, shown).map((match) => ({ within, ...match }))),
    [episode, others, shown],
  );

  function findNext(): void {
    useView.setState({ search });
    runCommand('nextMatch');
  }
  function replace(): void {
    // Nothing is replaced that the preview has not shown so.
    if (put === undefined) return putField.current?.focus();
    useView.setState({ search });
    if (isWide) return void replaceInSeries(put);
    closeDialog();
    perform((context) => {
      const change = replaceAll(context, search, put);
      if ('refused' in change) return change;
      if (commit(change)) notify(messages.replaced(matches.length));
    });
  }
  async function replaceInSeries(put: string): Promise<void> {
    if (!mayEdit()) return;
    const pairs = [...groupBy(matches, ({ within }) => within)].flatMap(([within, own]) =>
      listRows(within, [...new Set(own.map(({ row }) => row))]),
    );
    if (await run((control) => applyPlan({ pairs, languages, action: { is: 'replace', search, put } }, control)))
      closeDialog();
  }

  const canReplace = shown === search && matches.length > 0 && (!isWide || (others !== undefined && !job.running));
  return (
    <FormDialog
      wide
      title={t(COMMANDS.find.label)}
      submit={t(COMMANDS.nextMatch.label)}
      onSubmit={findNext}
      actions={
        <Button disabled={!canReplace} onClick={replace}>
          {t(put === '' ? messages.deleteAll : labels.replace)}
        </Button>
      }
    >
      <ReplaceFields
        languages={languages}
        search={search}
        onSearch={setSearch}
        put={{
          ref: putField,
          value: put ?? '',
          onFocus: () => setPut(put ?? ''),
          onChange: ({ target }) => setPut(target.value),
          onKeyDown(event) {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            if (canReplace) replace();
          },
        }}
      >
        <Field label={t(messages.scope)}>
          <select value={Number(isWide)} onChange={({ target }) => setIsWide(target.value === '1')}>
            <option value={0}>{t(messages.thisEpisode)}</option>
            <option value={1}>{t(messages.wholeSeries)}</option>
          </select>
        </Field>
      </ReplaceFields>
      <JobProgress job={job} label={t(messages.wholeSeries)} />
      <small role="status">{shown.find && t(messages.matches(matches.length))}</small>
      <div className={styles.matches}>
        <Paged key={shown.find} items={matches}>
          {(page) =>
            page.map(({ within, row, side, text }, index) => (
              <a key={index} href={`#/episode/${within.id}?row=${row + 1}`} onClick={closeDialog}>
                <small>
                  {within.name} · {row + 1}
                </small>
                <span lang={within.languages[side]}>
                  <Replaced text={text} find={shown.find} put={put} />
                </span>
              </a>
            ))
          }
        </Paged>
      </div>
    </FormDialog>
  );
}
