// Punctuation for a batch's pairs, with what their cues know of pauses and speakers.
import { shareOf } from '../../base/collections';
import { rowsOfPair, type TextPair } from '../../formats/training/lines';
import { bySide, type Pair } from '../../model/pair';
import { originalText } from '../../model/text';
import { loadPunctuator, punctuatedSides, seamsOf, type Seam } from '../../punctuation';
import type { Batch } from '../batch';
import { textsWithoutWraps } from '../trace';

export type Seams = Pair<readonly Seam[]>;

/** Most pairs have one cue a side, and so no seams. */
export function seamsOfPair({ episode, languages }: Batch, pair: TextPair): Seams | undefined {
  if (!episode) return undefined;
  const rows = rowsOfPair(pair, episode);
  if (rows.length === 1 && rows[0].cells.every((cell) => cell.length < 2)) return undefined;
  return bySide((side) =>
    seamsOf(
      rows
        .flatMap(({ cells }) => cells[episode.languages.indexOf(languages[side])])
        .flatMap((piece) =>
          piece.cue === undefined
            ? []
            : { ...episode.tracks[piece.side][piece.cue], text: originalText(episode.tracks, piece) },
        ),
    ),
  );
}

const FULL_STOP = /[。｡．.][\p{Pe}\p{Pf}"']*$/u;
/** Of so many pairs or more, this share ends in a full stop on every side of prose. */
const PROSE = { pairs: 30, stops: 0.7 };

/** The lines of prose that have no stop are its headings, and need none. */
export function isProse(pairs: readonly { texts: Pair<string> }[], languages: Pair<string>): boolean {
  const sides = punctuatedSides(languages);
  return (
    pairs.length >= PROSE.pairs &&
    shareOf(pairs, ({ texts }) => sides.every((side) => FULL_STOP.test(texts[side].slice(-3)))) >= PROSE.stops
  );
}

/** A line wrap is closed first, since its space is no pause. */
export async function punctuateBatch(batch: Batch): Promise<Batch> {
  if (isProse(batch.pairs, batch.languages)) return batch;
  const punctuate = await loadPunctuator(batch.languages);
  const pairs = batch.pairs.map((pair) => {
    const seams = seamsOfPair(batch, pair);
    const texts = punctuate(textsWithoutWraps(batch, pair), seams);
    return { ...pair, texts, equivalent: pair.equivalent && punctuate(pair.equivalent, seams) };
  });
  return { ...batch, pairs };
}
