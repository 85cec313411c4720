// The aligner must take in the whole episode before it can offer alternatives, so it lives in a worker beside the editor.
import type { Alternatives } from '../../../align';
import { isEqual } from '../../../base/equal';
import type { Episode } from '../../../model/episode';
import { isDoubtful, type Row } from '../../../model/row';
import { connect } from '../../../workers/client';
import { notifyFailure } from '../../kit/notices';
import { useSession, type Session } from '../session';
import { useView, type Offered } from './view';

/** How many rows each way the worker is shown. */
const REACH = 60;

interface Reader extends Pick<Episode, 'tracks' | 'clock'> {
  readonly ask: (rows: readonly Row[], index: number) => Promise<Alternatives>;
  readonly stop: () => void;
}

function startReader({ id, tracks, clock }: Episode): Reader {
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
  let reader: Reader | undefined;

  async function look({ episode, selection: { row } }: Session): Promise<void> {
    if (!episode?.rows.some(isDoubtful)) return offer();
    if (reader?.tracks !== episode.tracks || !isEqual(reader.clock, episode.clock)) {
      reader?.stop();
      reader = startReader(episode);
    }
    if (!isDoubtful(episode.rows[row])) return offer();
    const first = Math.max(0, row - REACH);
    const found = await reader.ask(episode.rows.slice(first, row + REACH), row - first);
    const now = useSession.getState();
    if (now.episode !== episode || now.selection.row !== row) return;
    offer(found.alternatives.length ? { ...found, at: first + found.at, episode, row } : undefined);
  }

  // After the key's own paint, and once for a run of keys.
  let timer: ReturnType<typeof setTimeout>;
  const unsubscribe = useSession.subscribe((session, before) => {
    if (session.episode === before.episode && session.selection.row === before.selection.row) return;
    clearTimeout(timer);
    timer = setTimeout(() => look(session).catch(notifyFailure));
  });
  return () => {
    unsubscribe();
    clearTimeout(timer);
    reader?.stop();
  };
}
