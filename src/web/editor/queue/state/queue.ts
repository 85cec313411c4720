// Leads the editor through a queue. The editor edits and saves as ever: this only chooses what is on show, and which
// entry of the journal is undone.
import { groupBy } from '../../../../base/collections';
import type { Message } from '../../../../base/message';
import { bookmarkKey, findBookmarked } from '../../../../model/bookmark';
import { selectRow, type Selection } from '../../../../model/change';
import type { Episode } from '../../../../model/episode';
import { awaiting, type Direction, type Entry } from '../../../../model/history';
import { latestEntry, readHead } from '../../../../services/journal/records';
import { queueScope, readQueue, waitingRows, type QueueItem } from '../../../../services/queue/store';
import { library } from '../../../../storage/library';
import { claimEdits, mayEdit, replay, select, useSession } from '../../../session';
import { messages as session } from '../../../session/messages';
import { prepareAlternatives } from '../../state/alternatives';
import { useGuide } from '../../state/guide';
import { openEditor } from '../../state/open';
import { closeEditorWorker } from '../../state/worker';
import { notify, notifyFailure } from '../../../kit/notices';
import { until } from '../../../kit/until';
import { saveInWorker } from '../../../saving/state/in-worker';
import { whenSettled } from '../../../kit/saving';
import { sign } from '../../../people/state/annotator';
import { messages } from '../../../queue/messages';
import { forgetEpisodes, readAhead, takeEpisode } from './ahead';
import { countItems, itemAt, readProgress, useQueue } from './progress';

/** How many of the coming items' episodes are kept ready. */
const AHEAD = 3;
/** In milliseconds. Reading ahead waits until the item on show has been drawn. */
const PAUSE = 60;

/** In milliseconds: how long this tab's own lock on an episode may take to pass to its next visit. */
const HANDOVER = 500;

const state = useQueue.getState;

/** A doubt is one row. A sentence is selected as far as its rows adjoin, so that one key answers for them. */
function selectionOf(rows: readonly number[]): Selection {
  const run = state().queue?.of === 'pairs' ? rows.filter((row, nth) => row === rows[0] + nth) : [rows[0]];
  return { ...selectRow(rows[0]), anchor: run.at(-1)! };
}

class Visit {
  private closeEditor?: () => void;
  private isOver = false;
  private isMoving = false;
  /** The entries that the episode on show came with. */
  private earlier = new Set<string>();
  /** This visit's own entries, by key, whether or not they have been saved. */
  private readonly taken = new Map<string, Entry>();

  constructor(private readonly key: string) {
    claimEdits((entry) => {
      const claimed = { ...entry, scope: this.scope, item: state().at };
      this.reopen(claimed.item);
      this.taken.set(entry.key, claimed);
      return claimed;
    });
    useGuide.setState({
      guide: {
        onward: () => this.move(() => this.onward()),
        skip: (step) => this.move(() => (step > 0 ? this.showNext() : this.showPrevious())),
        replay: (is) => this.move(() => this.replay(is)),
      },
    });
    this.move(async () => {
      const queue = (await readQueue(library, key)) ?? null;
      const progress = await readProgress(key, queue);
      if (this.isOver) return;
      useQueue.setState({ ...progress, key, queue }, true);
      if (queue) await this.showWaiting(progress.at);
    });
  }

  private get scope(): string {
    return queueScope(this.key, state().tab);
  }

  end(): void {
    this.isOver = true;
    this.leaveEpisode();
    claimEdits(undefined);
    useGuide.setState({}, true);
    useQueue.setState({ key: undefined, queue: undefined });
    forgetEpisodes();
    closeEditorWorker();
  }

  /** Goes through whatever was skipped. */
  restart(): void {
    this.move(() => this.showWaiting(0));
  }

  /** One at a time: a key that comes during a move was meant for the item before. */
  private move(go: () => Promise<unknown>): void {
    if (this.isMoving) return;
    this.isMoving = true;
    go()
      .catch(notifyFailure)
      .finally(() => {
        this.isMoving = false;
        setTimeout(() => this.lookAhead().catch(notifyFailure), PAUSE);
      });
  }

  private async lookAhead(): Promise<void> {
    const { at } = state();
    const isWanted = (): boolean => !this.isOver && !this.isMoving && state().at === at;
    await whenSettled();
    if (!isWanted()) return;
    const coming = Array.from({ length: AHEAD }, (_, nth) => itemAt(state(), at + nth + 1)?.id ?? []).flat();
    const others = [...new Set(coming)].filter((id) => id !== useSession.getState().episode?.id);
    const [next] = await readAhead(others, isWanted);
    if (next && state().queue?.of === 'doubts') prepareAlternatives(next.episode);
  }

  private leaveEpisode(): void {
    this.closeEditor?.();
    this.closeEditor = undefined;
  }

  /** Shows the rows that `choose` picks of an item, and says whether there were any. */
  private async show(at: number, choose: (episode: Episode, item: QueueItem) => number[]): Promise<boolean> {
    const item = itemAt(state(), at)!;
    const shown = useSession.getState().episode;
    const opened = shown?.id === item.id ? undefined : await takeEpisode(item.id);
    const episode = shown?.id === item.id ? shown : opened?.episode;
    const rows = episode && !this.isOver ? choose(episode, item) : [];
    if (!rows.length) return false;
    if (opened) {
      this.leaveEpisode();
      this.closeEditor = openEditor(item.id, opened);
      this.earlier = new Set([...opened.history.done, ...opened.history.undone].map(({ key }) => key));
    }
    useQueue.setState({ at });
    select(selectionOf(rows));
    return true;
  }

  private waitingIn = (episode: Episode, item: QueueItem): number[] => waitingRows(state().queue!, episode, item);

  /** An item that was skipped may have been settled since, along with its neighbour. */
  private async isAnyWaiting(): Promise<boolean> {
    const answered = new Set(state().answered);
    const open = [...state().queue!.items, ...state().added].filter((_, at) => !answered.has(at));
    for (const [id, items] of groupBy(open, (item) => item.id)) {
      const episode = (await takeEpisode(id))?.episode;
      if (episode && items.some((item) => this.waitingIn(episode, item).length)) return true;
    }
    return false;
  }

  /** Passes over what has been settled meanwhile, here or elsewhere. */
  private async showWaiting(from: number): Promise<void> {
    for (let at = from; !this.isOver; at++) {
      // The last answers may yet add to the queue.
      if (at >= countItems(state())) await whenSettled();
      if (this.isOver) return;
      if (at >= countItems(state())) {
        const hasSkipped = await this.isAnyWaiting();
        if (this.isOver) return;
        this.leaveEpisode();
        return useQueue.setState({ at: countItems(state()), hasSkipped });
      }
      if (state().answered.includes(at)) continue;
      if (await this.show(at, this.waitingIn)) return;
      // It was settled some other way, which may have left its repeats.
      const repeats = itemAt(state(), at)?.repeats;
      if (repeats?.length)
        saveInWorker(async (api) => this.askLater(await api.keepDoubtful(repeats)), { isWork: false });
    }
  }

  private async showPrevious(): Promise<void> {
    for (let at = state().at - 1; at >= 0 && !this.isOver; at--) if (await this.show(at, findBookmarked)) return;
    notify(messages.first);
  }

  private async onward(): Promise<void> {
    if (!(await this.show(state().at, this.waitingIn))) await this.showNext();
  }

  /** An item that has been settled counts as answered, whichever key leaves it. */
  private async showNext(): Promise<void> {
    const { at, answered } = state();
    const [{ episode }, item] = [useSession.getState(), itemAt(state(), at)];
    if (episode && item?.id === episode.id && !answered.includes(at) && !this.waitingIn(episode, item).length) {
      useQueue.setState({ answered: [...answered, at] });
      this.answerRepeats(at);
    }
    await this.showWaiting(at + 1);
  }

  private reopen(at: number): void {
    useQueue.setState(({ answered }) => ({ answered: answered.filter((other) => other !== at) }));
  }

  private askLater([first, ...repeats]: readonly QueueItem[] = []): void {
    const isAdded = (item: QueueItem): boolean => bookmarkKey(item) === bookmarkKey(first);
    if (first && !this.isOver && !state().added.some(isAdded))
      useQueue.setState(({ added }) => ({ added: [...added, { ...first, repeats }] }));
  }

  private answerRepeats(at: number): void {
    const [item, signature, asked] = [itemAt(state(), at)!, sign(), { scope: this.scope, item: at }];
    if (!item.repeats?.length) return;
    forgetEpisodes(item.repeats.map(({ id }) => id));
    saveInWorker(async (api) => this.askLater(await api.answerRepeats(item, signature, asked)));
  }

  /** Whether the next step is one that a dialog took in this episode, such as a change of styles. */
  private async isAside(is: Direction): Promise<boolean> {
    const next = awaiting(useSession.getState().history, is).at(-1);
    return (
      next !== undefined && !this.earlier.has(next.key) && (await readHead(library, next.key))?.scope !== this.scope
    );
  }

  /** While saving fails, only the steps in the episode on show can be reached. */
  private async replayUnsaved(is: Direction, failure: Message): Promise<void> {
    const key = awaiting(useSession.getState().history, is).at(-1)?.key;
    const entry = key === undefined || this.earlier.has(key) ? undefined : this.taken.get(key);
    if (entry?.item === undefined || !(await this.show(entry.item, findBookmarked))) return notify(failure);
    this.reopen(entry.item);
    replay(is, entry);
  }

  /** Goes to the item of the queue's last step, and has the editor undo or redo it there. */
  private async replay(is: Direction): Promise<void> {
    // The journal knows only the steps that have been saved.
    const failure = await whenSettled();
    if (failure) return this.replayUnsaved(is, failure);
    if (await this.isAside(is)) return void replay(is);
    const entry = await latestEntry(library, this.scope, is);
    if (entry?.item === undefined) return notify(messages.nothingTo[is]);
    forgetEpisodes([...entry.ids]);
    const isShown = await this.show(entry.item, (episode, item) => [findBookmarked(episode, item).at(0) ?? 0]);
    // This tab's own hold on an episode that it has just left ends with its saves.
    await whenSettled();
    await Promise.race([
      until(useSession, ({ role }) => role === 'editor'),
      new Promise((resolve) => setTimeout(resolve, HANDOVER)),
    ]);
    if (this.isOver || (isShown && !mayEdit())) return;
    this.reopen(entry.item);
    if (isShown && replay(is, entry)) return;
    saveInWorker(async (api) => {
      const { episodes, skipped } = await api.replayEntry(entry.key, is);
      if (!episodes) notify(session.stepSkipped(entry.label));
      else if (skipped) notify(session.rowsSkipped(skipped));
    });
  }
}

let visit: Visit | undefined;

/** Opens a queue where this tab left it, and returns how to close it. */
export function openQueue(key: string): () => void {
  const own = (visit = new Visit(key));
  return () => own.end();
}

export const restartQueue = (): void => visit?.restart();
