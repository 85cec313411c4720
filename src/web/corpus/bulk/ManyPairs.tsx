import { useMemo, useState, type ReactNode } from 'react';
import type { Message } from '../../../base/message';
import { bySide, type Pair, type Side } from '../../../model/pair';
import { messages as corpus } from '../messages';
import { PairTable } from '../../export/PairTable';
import { Button } from '../../kit/Button';
import { StickyBar } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { Paged } from '../../kit/Paged';
import { QueueButton } from '../../queue/QueueButton';
import styles from './bulk.module.css';
import { BulkDialog } from './BulkDialog';
import { ACTION_NAMES, messages } from './messages';
import { bare, groupRepeats, replayAction, useCanReplay, type ListedPair } from './state/bulk';

interface Props<Item> {
  readonly label: string;
  /** Of the queue that goes through them. */
  readonly title: Message;
  readonly languages: Pair<string>;
  readonly pairs: readonly Item[];
  readonly find?: string;
  readonly drawText?: (pair: Item, side: Side) => ReactNode;
  readonly drawPlace: (pair: Item) => ReactNode;
}

type ActionName = keyof typeof ACTION_NAMES;

function Places<Item>({ group, drawPlace }: { group: readonly Item[] } & Pick<Props<Item>, 'drawPlace'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (group.length === 1) return drawPlace(group[0]);
  return (
    <details className={styles.places} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t(messages.times(group.length))}</summary>
      {isOpen && <Paged items={group}>{(some) => some.map((pair, at) => <div key={at}>{drawPlace(pair)}</div>)}</Paged>}
    </details>
  );
}

/** Lists pairs with their repeats grouped, to be acted on together or gone through in a queue. */
export function ManyPairs<Item extends ListedPair>(props: Props<Item>): ReactNode {
  const { label, title, languages, pairs, find, drawText = ({ texts }, side) => texts[side], drawPlace } = props;
  const groups = useMemo(() => groupRepeats(pairs), [pairs]);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [action, setAction] = useState<ActionName>();
  const can = { undo: useCanReplay('undo'), redo: useCanReplay('redo') };
  const replays = (['undo', 'redo'] as const).filter((is) => can[is]);
  const selected = groups.flatMap(([wording, group]) => (ticked.has(wording) ? group : []));
  if (!pairs.length && !replays.length) return null;

  function tickBox(name: Message, wordings: readonly string[]): ReactNode {
    const isTicked = wordings.every((wording) => ticked.has(wording));
    function turn(): void {
      const next = new Set(ticked);
      for (const wording of wordings) next[isTicked ? 'delete' : 'add'](wording);
      setTicked(next);
    }
    return <input type="checkbox" aria-label={t(name)} checked={isTicked} onChange={turn} />;
  }
  function close(isDone: boolean): void {
    setAction(undefined);
    if (isDone) setTicked(new Set());
  }

  return (
    <>
      <StickyBar role="group" aria-label={t(messages.actions)} className={styles.bar}>
        {selected.length > 0 ? (
          <strong>{t(messages.selected(selected.length))}</strong>
        ) : (
          pairs.length > 0 && <span>{t(messages.hint)}</span>
        )}
        {selected.length > 0 &&
          (Object.keys(ACTION_NAMES) as ActionName[]).map((name) => (
            <Button key={name} onClick={() => setAction(name)}>
              {t(ACTION_NAMES[name])}
            </Button>
          ))}
        <span className={styles.gap} />
        {replays.map((is) => (
          <Button key={is} look="quiet" onClick={() => replayAction(is)}>
            {t(messages[is])}
          </Button>
        ))}
        {pairs.length > 0 && (
          <QueueButton title={title} source={() => ({ pairs: bare(selected.length ? selected : pairs) })} />
        )}
      </StickyBar>
      {pairs.length > 0 && (
        <Paged items={groups}>
          {(some) => (
            <PairTable
              label={label}
              languages={languages}
              places={t(corpus.where)}
              tickAll={tickBox(
                messages.selectAll,
                groups.map(([wording]) => wording),
              )}
              rows={some.map(([wording, group]) => ({
                tick: tickBox(messages.select(group[0].texts[0]), [wording]),
                texts: bySide((side) => drawText(group[0], side)),
                place: <Places key={wording} group={group} drawPlace={drawPlace} />,
              }))}
            />
          )}
        </Paged>
      )}
      {action && <BulkDialog is={action} pairs={bare(selected)} languages={languages} find={find} onClose={close} />}
    </>
  );
}
