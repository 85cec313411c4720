import { memo, useState, type ReactNode } from 'react';
import { labels } from '../../../editing/messages';
import { FILTERS, type RowFilter } from '../../../editing/navigate';
import type { CueKind } from '../../../model/cue';
import type { Episode } from '../../../model/episode';
import { isDropped } from '../../../model/row';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { CommandButton } from '../CommandButton';
import { CommandMenu, type Point } from '../CommandMenu';
import type { CommandId } from '../commands';
import { useSession } from '../../session';
import { useGuide } from '../state/guide';
import { FILTER_NAMES, says } from '../state/messages';
import { useView } from '../state/view';
import styles from './bars.module.css';
import { ASIDE, messages } from './messages';

interface Props extends Pick<Episode, 'aside'> {
  /** Whether the episode was read from subtitles. */
  readonly styled: boolean;
}

const MORE = ['moveUp', 'moveDown', 'swap', 'trim', 'pick', 'unlink', 'joint', 'note', 'realign', 'play'] as const;
const SHOWING = [...(Object.keys(FILTERS) as RowFilter[]), 'origin', 'larger', 'smaller'] as const;

function MenuButton({ ids, children }: { ids: readonly CommandId[]; children: ReactNode }): ReactNode {
  const [menuAt, setMenuAt] = useState<Point>();
  return (
    <>
      <Button
        look="quiet"
        aria-haspopup="menu"
        aria-expanded={menuAt !== undefined}
        onMouseDown={(event) => event.preventDefault()}
        onClick={({ currentTarget }) => {
          const { left, top } = currentTarget.getBoundingClientRect();
          setMenuAt(menuAt ? undefined : { x: left, y: top });
        }}
      >
        {children} <span aria-hidden>▴</span>
      </Button>
      {menuAt && <CommandMenu ids={ids} at={menuAt} opensUp onClose={() => setMenuAt(undefined)} />}
    </>
  );
}

/** The selected range or, with one row selected, what the files hold besides dialogue. */
function Status({ aside, styled }: Props): ReactNode {
  const range = useSession(({ selection: { row, anchor } }) =>
    row === anchor ? undefined : t(messages.range(Math.min(row, anchor) + 1, Math.max(row, anchor) + 1)),
  );
  const kinds = Object.entries(aside).flatMap(([kind, count]) => (count ? t(ASIDE[kind as CueKind](count)) : []));
  const summary = t(kinds.length ? messages.aside(kinds) : messages.nothingAside);
  return (
    <span className={styles.status}>
      {range ??
        (styled && (
          <CommandButton id="styles" title={summary}>
            {summary}
          </CommandButton>
        ))}
    </span>
  );
}

function DropButton(): ReactNode {
  const restores = useSession(
    ({ episode, selection }) => episode?.rows[selection.row] && isDropped(episode.rows[selection.row]),
  );
  return <CommandButton id="drop">{t(restores ? labels.restore : labels.drop)}</CommandButton>;
}

function HistoryButton({ id }: { id: 'undo' | 'redo' }): ReactNode {
  const label = useSession(({ history }) => history[id === 'undo' ? 'done' : 'undone'].at(-1)?.label);
  // A queue's last step may lie in another episode.
  const { guide } = useGuide();
  if (guide) return <CommandButton id={id} className={styles.history} />;
  return <CommandButton id={id} className={styles.history} disabled={!label} title={label && t(label)} />;
}

export const Toolbar = memo(function Toolbar(props: Props): ReactNode {
  const filter = useView((view) => view.filter);
  return (
    <footer>
      <div role="group" aria-label={t(messages.tools)} className={styles.toolbar}>
        <CommandButton id="confirm" />
        <CommandButton id="merge" />
        <CommandButton id="split" />
        <DropButton />
        <CommandButton id="edit">{t(messages.edit)}</CommandButton>
        <MenuButton ids={MORE}>{t(messages.more)}</MenuButton>
        <HistoryButton id="undo" />
        <HistoryButton id="redo" />
        <Status {...props} />
        <MenuButton ids={SHOWING}>{t(says.show(FILTER_NAMES[filter]))}</MenuButton>
        <CommandButton id="palette" />
        <CommandButton id="keys" />
      </div>
    </footer>
  );
});
