// Rows to sentences. Nothing here is stored, so sentences follow every edit, merge and re-alignment.
import type { Row } from '../model/row';
import { findLinks, kindsOf, type Joinable, type PairKind } from './joints';

export interface Sentence {
  /** Indexes, in order. They skip what interrupts the sentence. */
  readonly rows: readonly number[];
  readonly kind: PairKind;
}

export interface Sentences {
  /** In the order of their first rows. Every row is in exactly one. */
  readonly all: readonly Sentence[];
  readonly ofRow: readonly Sentence[];
}

/** A longer sentence is cut at its weakest joints. The characters are both sides' together. */
export const LONGEST = { rows: 6, characters: 600 };

function charactersIn({ cells }: Row): number {
  let count = 0;
  for (const cell of cells) for (const piece of cell) count += piece.cue === undefined ? 0 : piece.to - piece.from;
  return count;
}

export function findSentences(episode: Joinable): Sentences {
  const kinds = kindsOf(episode);
  const ofRow = kinds.map((kind, index): Sentence => ({ rows: [index], kind }));
  const strongestFirst = findLinks(episode, kinds).sort((a, b) => (a.odds === b.odds ? 0 : b.odds - a.odds));
  for (const { from, to } of strongestFirst) {
    if (ofRow[from] === ofRow[to]) continue;
    const rows = [...ofRow[from].rows, ...ofRow[to].rows].sort((a, b) => a - b);
    const characters = rows.reduce((sum, index) => sum + charactersIn(episode.rows[index]), 0);
    if (rows.length > LONGEST.rows || characters > LONGEST.characters) continue;
    const joined = { rows, kind: kinds[from] };
    for (const index of rows) ofRow[index] = joined;
  }
  return { all: ofRow.filter(({ rows }, index) => rows[0] === index), ofRow };
}

/** For each row: twice the place of its sentence among `all`, and one more if that is sung. */
export function packSentences({ all, ofRow }: Sentences): Uint32Array {
  const packed = new Uint32Array(ofRow.length);
  all.forEach(({ rows, kind }, place) => rows.forEach((row) => (packed[row] = 2 * place + Number(kind === 'lyric'))));
  return packed;
}

export function unpackSentences(packed: Uint32Array): Sentence[] {
  const all: { rows: number[]; kind: PairKind }[] = [];
  packed.forEach((code, row) =>
    (all[code >> 1] ??= { rows: [], kind: code & 1 ? 'lyric' : 'dialogue' }).rows.push(row),
  );
  return all;
}

/** A joint depends on the few rows around it, and a cut for length on the joints of the sentences beside it. */
const MARGIN = 4 * LONGEST.rows;

/** The sentences with rows on both sides of a row, or in it, at a cost that does not grow with the episode. */
export function sentencesAround(episode: Joinable, index: number): Sentence[] {
  const first = Math.max(0, index - MARGIN);
  const { tracks, languages, rows } = episode;
  return findSentences({ tracks, languages, rows: rows.slice(first, index + MARGIN + 1) })
    .all.filter((sentence) => sentence.rows[0] <= index - first && sentence.rows.at(-1)! >= index - first)
    .map((sentence) => ({ ...sentence, rows: sentence.rows.map((at) => at + first) }));
}
