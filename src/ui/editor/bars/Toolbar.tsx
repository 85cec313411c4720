import { memo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { FILTER_NAMES, says } from '../../../app/editor/phrases';
import { realignment } from '../../../app/editor/realigning';
import { useView } from '../../../app/editor/view';
import { say } from '../../../app/locale';
import { useSession } from '../../../app/session';
import { FILTERS, type Filter } from '../../../editing/navigate';
import { labels } from '../../../editing/phrases';
import { isDropped } from '../../../editing/rows';
import { Button } from '../../kit/Button';
import { CommandButton } from '../CommandButton';
import { CommandMenu, type Point } from '../CommandMenu';
import styles from './bars.module.css';
import { words } from './phrases';

const SHOWING = [...(Object.keys(FILTERS) as Filter[]), 'origin', 'larger', 'smaller'] as const;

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
        {say(says.show(FILTER_NAMES[filter]))} <span aria-hidden>▾</span>
      </Button>
      {menuAt && <CommandMenu ids={SHOWING} at={menuAt} onClose={() => setMenuAt(undefined)} />}
    </>
  );
}

function DropButton(): ReactNode {
  const restores = useSession(
    ({ episode, selection }) => episode?.rows[selection.row] && isDropped(episode.rows[selection.row]),
  );
  return <CommandButton id="drop">{say(restores ? labels.restore : labels.drop)}</CommandButton>;
}

function HistoryButton({ id }: { id: 'undo' | 'redo' }): ReactNode {
  const label = useSession(({ history }) => history[id === 'undo' ? 'done' : 'undone'].at(-1)?.label);
  return <CommandButton id={id} className={styles[id]} disabled={!label} title={label && say(label)} />;
}

export const Toolbar = memo(function Toolbar(): ReactNode {
  const isAligning = useStore(realignment, (job) => job.running);
  return (
    <div role="group" aria-label={say(words.tools)} className={styles.toolbar}>
      <CommandButton id="confirm" />
      <CommandButton id="merge" />
      <CommandButton id="split" />
      <CommandButton id="swap" />
      <DropButton />
      <CommandButton id="edit">{say(words.edit)}</CommandButton>
      <CommandButton id="moveUp">{say(words.up)}</CommandButton>
      <CommandButton id="moveDown">{say(words.down)}</CommandButton>
      <CommandButton id="realign" disabled={isAligning} />
      <HistoryButton id="undo" />
      <HistoryButton id="redo" />
      <CommandButton id="nextDoubtful" className={styles.next} />
      <FilterButton />
    </div>
  );
});
