// The two line formats that the command line and the app share. One pair is always one physical line.
import type { Episode, Tracks } from '../../model/episode';
import { SIDES, type Pair } from '../../model/pair';
import { equivalentId, pairIdOf } from '../../model/pair-id';
import type { Piece, Row } from '../../model/row';
import { oneLine, pieceText } from '../../model/text';
import { NO_LINE, NO_TIME, recordLine, scoreFields, type Scored } from './records';

export interface TextPair {
  /** Display text, never empty. */
  readonly texts: Pair<string>;
  /** Its first row's place in its episode or table, from 0. */
  readonly row: number;
  /** Of a sentence of several rows: their places, and each one's own texts. */
  readonly rows?: readonly number[];
  readonly parts?: readonly Pair<string>[];
  /** Dialogue has none. */
  readonly kind?: 'lyric';
  /** One of its rows is doubtful, or it has lost one. */
  readonly doubtful?: true;
  /** A person decided that the two belong together. */
  readonly checked?: boolean;
  /** The pair again, with one side as a reviewer rewrote it to say exactly what the other says. */
  readonly equivalent?: Pair<string>;
  /** Its texts are that rewriting. */
  readonly isEquivalent?: boolean;
}

export const titleOf = ({ series, name }: Pick<Episode, 'series' | 'name'>): string =>
  oneLine(series && series !== name ? `${series}/${name}` : name);

export const byLanguage = <T>(languages: Pair<string>, values: readonly T[]): Record<string, T> => ({
  [languages[0]]: values[0],
  [languages[1]]: values[1],
});

export const tsvLine = ({ texts }: Pick<TextPair, 'texts'>): string => `${texts[0]}\t${texts[1]}\n`;

function traced(tracks: Tracks, piece: Piece): object {
  const cue = piece.cue === undefined ? undefined : tracks[piece.side][piece.cue];
  const { start = NO_TIME, end = NO_TIME } = cue?.time ?? {};
  return { start, end, line: cue?.line ?? NO_LINE, text: pieceText(tracks, piece) };
}

/** Rounds down, so that a doubtful pair never shows the threshold's figure. */
const thousandths = (value: number): number => Math.floor(value * 1000 + 1e-9) / 1000;

export const indexesOf = ({ row, rows = [row] }: Pick<TextPair, 'row' | 'rows'>): readonly number[] => rows;

export const rowsOfPair = (pair: TextPair, episode: Pick<Episode, 'rows'>): Row[] =>
  indexesOf(pair).map((index) => episode.rows[index]);

const WEAKEST_FIRST = ['suggested', 'edited', 'confirmed'] as const;

/** A sentence is as far checked, and as sure, as the least of its rows. */
export const weakestOf = (rows: readonly Row[]): { state: string; confidence: number } => ({
  state: WEAKEST_FIRST.find((is) => rows.some(({ state }) => state.is === is)) ?? rows[0].state.is,
  confidence: thousandths(Math.min(...rows.map(({ state }) => (state.is === 'suggested' ? state.confidence : 1)))),
});

/** The Hugging Face layout, with the cues that the pair was made from. */
export function jsonlLine(pair: TextPair, episode: Episode, scored: Scored): string {
  const rows = rowsOfPair(pair, episode);
  const cues = SIDES.map((side) =>
    rows.flatMap(({ cells }) => cells[side].map((piece) => traced(episode.tracks, piece))),
  );
  const id = pairIdOf(episode, indexesOf(pair));
  return recordLine({
    id: pair.isEquivalent ? equivalentId(id) : id,
    translation: byLanguage(episode.languages, pair.texts),
    episode: titleOf(episode),
    kind: pair.kind ?? 'dialogue',
    ...weakestOf(rows),
    doubtful: pair.doubtful ?? false,
    ...scoreFields(scored),
    cues: byLanguage(episode.languages, cues),
  });
}
