// The two line formats that the command line and the app share. One pair is always one physical line.
import type { Episode, Tracks } from '../../model/episode';
import type { Pair } from '../../model/pair';
import { isDoubtful, type Piece } from '../../model/row';
import { oneLine, pieceText } from '../../model/text';

export interface TextPair {
  /** Display text, never empty. */
  readonly texts: Pair<string>;
  /** Its place in its episode or table, from 0. */
  readonly row: number;
  /** A person decided that the two belong together. */
  readonly checked?: boolean;
  /** The pair again, with one side as a reviewer rewrote it to say exactly what the other says. */
  readonly equivalent?: Pair<string>;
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
  return { start: cue?.time?.start, end: cue?.time?.end, line: cue?.line, text: pieceText(tracks, piece) };
}

/** Rounds down, so that a doubtful pair never shows the threshold's figure. */
const thousandths = (value: number): number => Math.floor(value * 1000 + 1e-9) / 1000;

/** The Hugging Face layout, with the cues that the pair was made from. */
export function jsonlLine(pair: TextPair, episode: Episode): string {
  const row = episode.rows[pair.row];
  const cues = row.cells.map((cell) => cell.map((piece) => traced(episode.tracks, piece)));
  const record = {
    translation: byLanguage(episode.languages, pair.texts),
    episode: titleOf(episode),
    state: row.state.is,
    confidence: row.state.is === 'suggested' ? thousandths(row.state.confidence) : 1,
    doubtful: isDoubtful(row),
    cues: byLanguage(episode.languages, cues),
  };
  return `${JSON.stringify(record)}\n`;
}
