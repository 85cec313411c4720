// What the model of meaning says of the open episode. It is asked in a worker, about each row once.
import { create } from 'zustand';
import { shareHan } from '../../../languages/pairs';
import type { TextRange } from '../../../meaning';
import { isTimed, type Episode } from '../../../model/episode';
import { bySide, type Pair } from '../../../model/pair';
import { isChecked, isDropped, isPaired, isTouched, type Row } from '../../../model/row';
import type { Slip } from '../../../model/slip';
import { pieceText } from '../../../model/text';
import { notifyFailure } from '../../kit/notices';
import { useSession } from '../../session';
import { editorWorker } from './worker';

interface Findings {
  /** For each suspect row, the parts that have no counterpart. Offsets count in its pieces joined by spaces. */
  readonly unmatched: ReadonlyMap<Row, Pair<readonly TextRange[]>>;
  /** They hold only for these very rows. */
  readonly slipped?: { readonly rows: readonly Row[]; readonly slips: readonly Slip[] };
}

export const useMeaning = create<Findings>(() => ({ unmatched: new Map() }));

export const slipsIn = ({ rows }: Episode, { slipped }: Findings): readonly Slip[] =>
  slipped?.rows === rows ? slipped.slips : [];

/** A part of a table has 1,000 rows. Anything much longer was aligned by Awase, and cannot have slipped. */
const LONGEST_TABLE = 2000;
/** In milliseconds: a run of keys is looked at once. */
const SETTLE = 150;

const textsOf = ({ tracks }: Episode, { cells }: Row): Pair<string> =>
  bySide((side) => cells[side].map((piece) => pieceText(tracks, piece)).join(' '));

/** Keeps the findings up with the rows, and returns how to stop. */
export function followMeaning(): () => void {
  let isFollowing = true;
  let timer: ReturnType<typeof setTimeout>;
  const asked = new WeakSet<Row>();

  async function examine(episode: Episode): Promise<void> {
    const { languages, rows } = episode;
    const fresh = rows.filter((row) => !asked.has(row) && isPaired(row) && !isChecked(row) && !isDropped(row));
    for (const row of fresh) asked.add(row);
    const pairs = fresh.map((row) => textsOf(episode, row));
    const mayHaveSlipped = !isTimed(episode) && rows.length <= LONGEST_TABLE;
    if (!pairs.length && !mayHaveSlipped) return;
    const movable = mayHaveSlipped ? rows.map((row) => (isTouched(row) ? undefined : textsOf(episode, row))) : [];
    const { unmatched, slips } = await editorWorker().call((api) => api.examineRows(languages, pairs, movable));
    if (!isFollowing) return;
    const found = fresh.flatMap((row, at) => (unmatched[at] ? [[row, unmatched[at]] as const] : []));
    useMeaning.setState((known) => ({ unmatched: new Map([...known.unmatched, ...found]), slipped: { rows, slips } }));
  }

  const unsubscribe = useSession.subscribe(({ episode }, before) => {
    if (!episode || episode.rows === before.episode?.rows || !shareHan(episode.languages)) return;
    clearTimeout(timer);
    timer = setTimeout(() => examine(episode).catch(notifyFailure), SETTLE);
  });
  return () => {
    unsubscribe();
    clearTimeout(timer);
    isFollowing = false;
    useMeaning.setState({ unmatched: new Map() }, true);
  };
}
