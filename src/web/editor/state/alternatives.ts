// The aligner must take in the whole episode before it can offer alternatives, so it lives in a worker beside the editor.
import type { Alternatives } from '../../../align';
import { isEqual } from '../../../base/equal';
import type { Episode } from '../../../model/episode';
import { isDoubtful, type Row } from '../../../model/row';
import { connect } from '../../../workers/client';
import { notifyFailure } from '../../kit/notices';
import { useSession, type Session } from '../session';
import { useMeaning } from './meaning';
import { useView, type Offered } from './view';

/** How many rows each way the worker is shown. */
const REACH = 60;
/** A less likely alternative is not worth the time to read. */
const LEAST_PROBABILITY = 0.02;

interface Finder extends Pick<Episode, 'tracks' | 'clock'> {
  readonly ask: (rows: readonly Row[], index: number) => Promise<Alternatives>;
  readonly stop: () => void;
}

function startFinder({ id, tracks, clock }: Episode): Finder {
  const worker = connect('editor');
  const ready = worker.call((api) => api.prepareAlternatives(id, clock)).then(() => true, notifyFailure);
  return {
    tracks,
    clock,
    ask: async (rows, index) =>
      (await ready)
        ? worker.call((api) => api.findAlternatives(rows, index))
        : { at: index, count: 1, alternatives: [] },
    stop: worker.close,
  };
}

const offer = (offered?: Offered): void => useView.setState({ offered });

/** Keeps the view's alternatives up with the focused row, and returns how to stop. */
export function followAlternatives(): () => void {
  let finder: Finder | undefined;

  async function look({ episode, selection: { row } }: Session): Promise<void> {
    if (!episode?.rows[row]) return offer();
    const isInQuestion = isDoubtful(episode.rows[row]) || useMeaning.getState().unmatched.has(episode.rows[row]);
    if (!isInQuestion && !episode.rows.some(isDoubtful)) return offer();
    if (finder?.tracks !== episode.tracks || !isEqual(finder.clock, episode.clock)) {
      finder?.stop();
      finder = startFinder(episode);
    }
    if (!isInQuestion) return offer();
    const first = Math.max(0, row - REACH);
    const found = await finder.ask(episode.rows.slice(first, row + REACH), row - first);
    const now = useSession.getState();
    if (now.episode !== episode || now.selection.row !== row) return;
    const alternatives = found.alternatives.filter(({ probability }) => probability >= LEAST_PROBABILITY);
    offer(alternatives.length ? { ...found, alternatives, at: first + found.at, episode, row } : undefined);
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
    finder?.stop();
  };
}
