import { memo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { labels } from '../../../editing/messages';
import { FILTERS, type RowFilter } from '../../../editing/navigate';
import { isDropped } from '../../../model/row';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { CommandButton } from '../CommandButton';
import { CommandMenu, type Point } from '../CommandMenu';
import { useSession } from '../../session';
import { useGuide } from '../state/guide';
import { FILTER_NAMES, says } from '../state/messages';
import { realignment } from '../state/realigning';
import { useView } from '../state/view';
import styles from './bars.module.css';
import { messages } from './messages';

const SHOWING = [...(Object.keys(FILTERS) as RowFilter[]), 'origin', 'larger', 'smaller'] as const;

function FilterButton(): ReactNode {
  const filter = useView((view) => view.filter);
  const [menuAt, setMenuAt] = useState<Point>();
  return (
    <>
      <Button
        look="quiet"
        aria-haspopup="menu"
        aria-expanded={menuAt !== undefined}
        onMouseDown={(event) => event.preventDefault()}
        onClick={({ currentTarget }) => {
          const { left, bottom } = currentTarget.getBoundingClientRect();
          setMenuAt(menuAt ? undefined : { x: left, y: bottom });
        }}
      >
        {t(says.show(FILTER_NAMES[filter]))} <span aria-hidden>▾</span>
      </Button>
      {menuAt && <CommandMenu ids={SHOWING} at={menuAt} onClose={() => setMenuAt(undefined)} />}
    </>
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
  if (guide) return <CommandButton id={id} className={styles[id]} />;
  return <CommandButton id={id} className={styles[id]} disabled={!label} title={label && t(label)} />;
}

export const Toolbar = memo(function Toolbar(): ReactNode {
  const isAligning = useStore(realignment, (job) => job.running);
  return (
    <div role="group" aria-label={t(messages.tools)} className={styles.toolbar}>
      <CommandButton id="confirm" />
      <CommandButton id="merge" />
      <CommandButton id="split" />
      <CommandButton id="swap" />
      <DropButton />
      <CommandButton id="edit">{t(messages.edit)}</CommandButton>
      <CommandButton id="moveUp">{t(messages.up)}</CommandButton>
      <CommandButton id="moveDown">{t(messages.down)}</CommandButton>
      <CommandButton id="realign" disabled={isAligning} />
      <HistoryButton id="undo" />
      <HistoryButton id="redo" />
      <CommandButton id="nextDoubtful" className={styles.next} />
      <FilterButton />
    </div>
  );
});
