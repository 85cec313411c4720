import { Fragment, useDeferredValue, useEffect, useMemo, useState, type ReactNode } from 'react';
import { COMMANDS } from '../../../app/editor/commands';
import { perform, runCommand } from '../../../app/editor/run';
import { readOthers } from '../../../app/editor/series';
import { closeDialog, useView } from '../../../app/editor/view';
import { useJob } from '../../../app/jobs';
import { languageName } from '../../../app/language-name';
import { say } from '../../../app/locale';
import { matchesIn, replaceAll } from '../../../editing/correct';
import { labels } from '../../../editing/phrases';
import type { Episode } from '../../../model/episode';
import { Button } from '../../kit/Button';
import { JobProgress } from '../../kit/JobProgress';
import { Field, Inline } from '../../kit/Layout';
import styles from './dialogs.module.css';
import { FormDialog } from './FormDialog';
import { words } from './phrases';

const PREVIEWED = 100;

const Replaced = ({ text, find, put }: { text: string; find: string; put: string }): ReactNode =>
  text.split(find).map((part, index) => (
    <Fragment key={index}>
      {index > 0 &&
        (put ? (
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
  const [put, setPut] = useState('');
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
    closeDialog();
    perform((context) => replaceAll(context, search, put, others));
  }

  const canReplace = matches.length > 0 && (!isWide || others !== undefined);
  return (
    <FormDialog
      wide
      title={say(COMMANDS.find.label)}
      submit={say(COMMANDS.nextMatch.label)}
      onSubmit={findNext}
      actions={
        <Button disabled={!canReplace} onClick={replace}>
          {say(labels.replace)}
        </Button>
      }
    >
      <Inline>
        <Field label={say(words.find)}>
          <input
            data-autofocus
            value={search.find}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setSearch({ ...search, find: target.value })}
          />
        </Field>
        <Field label={say(words.replaceWith)}>
          <input value={put} onChange={({ target }) => setPut(target.value)} />
        </Field>
        <Field label={say(words.column)}>
          <select
            value={search.languages.join()}
            onChange={({ target }) => setSearch({ ...search, languages: target.value.split(',') })}
          >
            <option value={languages.join()}>{say(words.both)}</option>
            {[...new Set(languages)].map((language) => (
              <option key={language} value={language}>
                {languageName(language)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={say(words.scope)}>
          <select value={Number(isWide)} onChange={({ target }) => setIsWide(target.value === '1')}>
            <option value={0}>{say(words.thisEpisode)}</option>
            <option value={1}>{say(words.wholeSeries)}</option>
          </select>
        </Field>
      </Inline>
      <JobProgress job={job} label={say(words.wholeSeries)} />
      <small role="status">{shown.find && say(words.matches(matches.length, PREVIEWED))}</small>
      <div className={styles.matches}>
        {matches.slice(0, PREVIEWED).map(({ within, row, side, text }, index) => (
          <a key={index} href={`#/episode/${within.id}?row=${row + 1}`} onClick={closeDialog}>
            <small>
              {within.name} · {row + 1}
            </small>
            <span lang={within.languages[side]}>
              <Replaced text={text} find={shown.find} put={put} />
            </span>
          </a>
        ))}
      </div>
    </FormDialog>
  );
}
