import { useDeferredValue, useEffect, type CSSProperties, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { findBookmarked, unpackBookmark } from '../../model/bookmark';
import { selectRow } from '../../model/change';
import { isTimed, type Episode } from '../../model/episode';
import { isDoubtful } from '../../model/row';
import { useFileDrop } from '../kit/useFileDrop';
import { Button } from '../kit/Button';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { showNoticesIn } from '../kit/notices';
import { Page } from '../page/Page';
import { useTitle } from '../kit/useTitle';
import { SessionBanner } from '../saving/SessionBanner';
import { EpisodeProgress, Header } from './bars/Header';
import { Prompts } from './bars/Prompts';
import { Toolbar } from './bars/Toolbar';
import { Tour } from './bars/Tour';
import { COMMANDS } from './commands';
import { Dialogs } from './dialogs/Dialogs';
import { Dock } from './dock/Dock';
import { takeDrop } from './drop';
import styles from './editor.module.css';
import { Grid } from './grid/Grid';
import { messages } from './messages';
import { Timeline } from './overview/Timeline';
import { useSession } from '../session';
import { hasStyles, type CommandContext, type Result } from './state/command';
import { releaseKeys } from './state/held-keys';
import { useLooks } from './state/looks';
import { openEditor } from './state/open';
import { goTo, perform, runCommand } from './state/run';
import { useView } from './state/view';
import { StrandedDraft } from './StrandedDraft';
import { useKeys } from './useKeys';

function toFirstDoubt({ episode }: CommandContext): Result {
  const row = episode.rows.findIndex(isDoubtful);
  return row < 0 ? undefined : { select: selectRow(row) };
}

function toBookmark({ episode }: CommandContext, packed: string): Result {
  const row = findBookmarked(episode, unpackBookmark(packed)).at(0);
  return row === undefined ? { refused: messages.pairGone } : { select: selectRow(row) };
}

/**
 * Follows `?at=BOOKMARK`, `?row=N`, `?doubt` or `?tour` once, and takes it off the address, so that a reload resumes
 * where work stopped.
 */
function useAddressedPlace({ id }: Episode): void {
  const [query] = useSearchParams();
  useEffect(() => {
    if (query.has('at')) perform((context) => toBookmark(context, query.get('at')!));
    if (query.has('row')) goTo(selectRow(Number(query.get('row')) - 1));
    if (query.has('doubt')) perform(toFirstDoubt);
    if (query.has('tour')) runCommand('tour');
    if (query.size) location.replace(`#/episode/${id}`);
  }, [id, query]);
}

interface Props {
  readonly episode: Episode;
  /** A queue's, in place of the episode's own. */
  readonly progress?: ReactNode;
  /** What to know before answering. */
  readonly note?: ReactNode;
}

export function Workbench({ episode, progress, note }: Props): ReactNode {
  useTitle(`${episode.series} ${episode.name}`);
  useFileDrop((transfer) => void takeDrop(transfer));
  const textSize = useLooks((looks) => looks.textSize);
  useAddressedPlace(episode);
  useKeys();
  // Counting takes every row, which a key does not wait for.
  const counted = useDeferredValue(episode);
  return (
    <div className={styles.editor} style={{ '--text-size': `${textSize}px` } as CSSProperties}>
      <Header episode={episode}>{progress ?? <EpisodeProgress episode={counted} />}</Header>
      <main>
        <SessionBanner />
        {isTimed(episode) && <Timeline episode={episode} />}
        <Grid episode={episode} />
        <div ref={showNoticesIn} />
        {note}
        <Dock episode={episode} />
        <Prompts episode={episode} />
        <Tour />
        <Dialogs episode={episode} />
      </main>
      <Toolbar aside={episode.aside} styled={hasStyles(episode)} />
    </div>
  );
}

export function Editor({ id }: { id: string }): ReactNode {
  useEffect(() => openEditor(id), [id]);
  useEffect(() => () => void releaseKeys(), []);
  return (
    <>
      <EpisodeOrCause id={id} />
      <StrandedDraft />
    </>
  );
}

function EpisodeOrCause({ id }: { id: string }): ReactNode {
  const episode = useSession((session) => session.episode);
  const failure = useSession((session) => session.failure);
  const cause = failure ?? (episode?.id === id && !episode.rows.length ? messages.noRows : undefined);
  useEffect(() => void (cause && releaseKeys()), [cause]);
  if (episode?.id === id && episode.rows.length) return <Workbench key={id} episode={episode} />;
  // With every style set aside there are no rows, and only the styles can bring them back.
  const stylesButton = (
    <Button onClick={() => useView.setState({ dialog: 'styles' })}>{t(COMMANDS.styles.label)}</Button>
  );
  return (
    cause && (
      <Page title={t(messages.cannotOpen)}>
        <Notice tone="error" actions={!failure && stylesButton}>
          {t(cause)}
        </Notice>
        {episode && <Dialogs episode={episode} />}
      </Page>
    )
  );
}
