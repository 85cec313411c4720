// The aligner must take in the whole episode before it can offer alternatives, so it lives in a worker beside the editor.
import { isEqual } from '../../../base/equal';
import { NO_ALTERNATIVES, type Alternatives } from '../../../model/alternative';
import type { Episode } from '../../../model/episode';
import { isDoubtful, type Row } from '../../../model/row';
import { notifyFailure } from '../../kit/notices';
import { useSession, type Session } from '../../session';
import { useMeaning } from './meaning';
import { useView, type Offered } from './view';
import { editorWorker } from './worker';

/** How many rows each way the worker is shown. */
const REACH = 60;

/** The open episode, and those that a queue has had prepared. */
const MOST_PREPARED = 3;

interface Finder extends Pick<Episode, 'tracks' | 'clock'> {
  readonly worker: unknown;
  readonly ask: (rows: readonly Row[], index: number) => Promise<Alternatives>;
}

/** By episode id, the one used longest ago first. */
const finders = new Map<string, Finder>();

function startFinder({ id, tracks, clock }: Episode): Finder {
  const worker = editorWorker();
  const kept = [...finders.keys()];
  const ready = worker.call((api) => api.prepareAlternatives(id, clock, kept)).then(() => true, notifyFailure);
  return {
    worker,
    tracks,
    clock,
    ask: async (rows, index) =>
      (await ready) ? worker.call((api) => api.findAlternatives(id, rows, index)) : NO_ALTERNATIVES,
  };
}

/** Has the aligner take in an episode, unless it has done so already. */
export function prepareAlternatives(episode: Episode): Finder {
  const known = finders.get(episode.id);
  finders.delete(episode.id);
  const isCurrent =
    known?.worker === editorWorker() && known.tracks === episode.tracks && isEqual(known.clock, episode.clock);
  if (finders.size >= MOST_PREPARED) finders.delete([...finders.keys()][0]);
  const finder = isCurrent ? known : startFinder(episode);
  finders.set(episode.id, finder);
  return finder;
}

const offer = (offered?: Offered): void => useView.setState({ offered });

/** Keeps the view's alternatives up with the focused row, and returns how to stop. */
export function followAlternatives(): () => void {
  async function look({ episode, selection: { row } }: Session): Promise<void> {
    if (!episode?.rows[row]) return offer();
    const isInQuestion = isDoubtful(episode.rows[row]) || useMeaning.getState().unmatched.has(episode.rows[row]);
    if (!isInQuestion && !episode.rows.some(isDoubtful)) return offer();
    const finder = prepareAlternatives(episode);
    if (!isInQuestion) return offer();
    const first = Math.max(0, row - REACH);
    const found = await finder.ask(episode.rows.slice(first, row + REACH), row - first);
    const now = useSession.getState();
    if (now.episode !== episode || now.selection.row !== row) return;
    const others = found.others.map((other) => ({ ...other, at: first + other.at }));
    offer(others.length ? { ...found, others, episode, row } : undefined);
  }

  // After the key's own paint, and once for a run of keys.
  let timer: ReturnType<typeof setTimeout>;
  function lookSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => look(useSession.getState()).catch(notifyFailure));
  }
  const unsubscribe = useSession.subscribe((session, before) => {
    if (session.episode !== before.episode || session.selection.row !== before.selection.row) lookSoon();
  });
  const stopHearing = useMeaning.subscribe((now, before) => now.unmatched.size > before.unmatched.size && lookSoon());
  return () => {
    unsubscribe();
    stopHearing();
    clearTimeout(timer);
  };
}
