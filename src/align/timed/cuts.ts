// A cue often holds two speakers or two sentences. Where the other side has the same break, the pair is cut there.
import { isClosed, readLineEnd } from '../../languages/line-end';
import { spokenLength } from '../../languages/pairs';
import { bySide, type Pair } from '../../model/pair';
import { isMarked, type CuePiece } from '../../model/row';
import { originalText } from '../../model/text';
import type { Pieces, Texts } from '../aligner';
import { judgeTexts } from './content';
import type { PreparedTracks } from './lattice';
import { isFiller } from './speech';

/** `pause` is a space, a line break or the end of a cue: all that unpunctuated subtitles show of a sentence's end. */
type Kind = 'speaker' | 'sentence' | 'pause';

/** A place in a cell: before the character at `offset` in the cue of its piece number `piece`. */
interface Place {
  readonly piece: number;
  readonly offset: number;
  readonly insideCue: boolean;
  readonly kind: Kind;
  /** The cell's text before and after it. */
  readonly halves: Pair<string>;
}

/** Before the first letter after a space or a stop, with any opening quotation mark. */
const BREAK = /(?<=[\s。！？!?])[「『“]?[\p{L}\p{N}]/gu;
/** Bounds the cost of a wall of text. */
const MOST_PLACES = 12;
/** How sure the model of meaning must be of each half. */
const LEAST_COMPLETE = 0.9;
/** With no model, how far the halves' shares of the two cells may differ. */
const MOST_SKEW = 0.15;

function placesIn(cell: readonly CuePiece[], { tracks, languages }: Texts): Place[] {
  const places: Place[] = [];
  const texts = cell.map((piece) => originalText(tracks, piece));
  for (const [piece, { side, cue, from }] of cell.entries()) {
    const { turn, newSpeaker } = tracks[side][cue];
    const text = texts[piece];
    const starts = Array.from(text.matchAll(BREAK), ({ index }) => index);
    for (const start of piece ? [0, ...starts] : starts) {
      const before = [...texts.slice(0, piece), text.slice(0, start)].join(' ');
      const end = readLineEnd(before, languages[side]);
      if (!end.wordsEnd || end.unfinished || places.length >= MOST_PLACES) continue;
      // In a cue of three lines, it is not known which of the breaks is the change of speaker.
      const startsLine = text[start - 1] === '\n' && (isClosed(end) || text.split('\n').length === 2);
      const changesSpeaker = start ? turn && startsLine : newSpeaker && !from;
      const kind = changesSpeaker ? 'speaker' : isClosed(end) ? 'sentence' : 'pause';
      const after = [text.slice(start), ...texts.slice(piece + 1)].join(' ');
      places.push({ piece, offset: from + start, insideCue: start > 0, kind, halves: [before, after] });
    }
  }
  return places;
}

const phrasesOf = (text: string): string[] => text.trim().split(/\s+/);

/** Captions with no labels show a second speaker only by the "yes" or "oh" that opens the turn. */
const opensReply = ({ halves: [before, after] }: Place): boolean =>
  isFiller(phrasesOf(after)[0]) && !isFiller(phrasesOf(before).at(-1)!);

/** Whether one place shows a break plainly, and the other can be the same break. */
function confirms(plain: Place, other: Place): boolean {
  if (plain.kind === 'speaker') return true;
  if (!plain.insideCue && opensReply(other)) return true;
  const hasWords = [...plain.halves, ...other.halves].every((half) => !isFiller(half));
  return plain.kind === 'sentence' && hasWords && (other.kind !== 'pause' || !other.insideCue);
}

/** Above zero if the halves before the places are translations, and those after them too. The higher, the likelier. */
function merit(places: Pair<Place>, { languages }: Texts, { meaning }: PreparedTracks): number {
  if (meaning) {
    let product = 1;
    for (const half of [0, 1]) {
      const { complete } = judgeTexts(meaning, [places[0].halves[half], places[1].halves[half]]);
      if (complete < LEAST_COMPLETE) return 0;
      product *= complete;
    }
    return product;
  }
  if (places.some(({ kind, insideCue }) => kind === 'pause' && insideCue)) return 0;
  const shares = bySide((side) => {
    const [before, after] = places[side].halves.map((half) => spokenLength(half, languages[side]));
    return before / (before + after);
  });
  return MOST_SKEW - Math.abs(shares[0] - shares[1]);
}

function cutCell(cell: readonly CuePiece[], { piece, offset, insideCue }: Place): Pair<CuePiece[]> {
  if (!insideCue) return [cell.slice(0, piece), cell.slice(piece)];
  const { side, cue, to } = cell[piece];
  return [
    [...cell.slice(0, piece), { ...cell[piece], to: offset }],
    [{ side, cue, from: offset, to }, ...cell.slice(piece + 1)],
  ];
}

const MARKED_INSIDE = /[。！？!?.]\s*[\p{L}\p{N}「『“]/u;

/** A quick test that spares most rows the search for places. */
function showsBreak(cell: readonly CuePiece[], opposite: readonly CuePiece[], { tracks }: Texts): boolean {
  const cues = cell.map(({ side, cue }) => tracks[side][cue]);
  if (cues.some(({ turn, newSpeaker }, at) => turn || (at > 0 && newSpeaker))) return true;
  const text = cell.map((piece) => originalText(tracks, piece)).join(' ');
  return MARKED_INSIDE.test(text) || (opposite.length > 1 && phrasesOf(text).slice(1).some(isFiller));
}

/** A pair's cells, as one pair or several. */
export function cutAtSharedBreaks(cells: Pieces, texts: Texts, prepared: PreparedTracks): Pieces[] {
  if (!cells.some((cell, side) => showsBreak(cell, cells[1 - side], texts))) return [cells];
  if (cells.some((cell) => cell.some(isMarked))) return [cells];
  const places = bySide((side) => placesIn(cells[side], texts));
  let best: { places: Pair<Place>; merit: number } | undefined;
  for (const a of places[0]) {
    for (const b of places[1]) {
      // The search has weighed the cuts between cues already.
      if ((!a.insideCue && !b.insideCue) || (!confirms(a, b) && !confirms(b, a))) continue;
      const own = merit([a, b], texts, prepared);
      if (own > (best?.merit ?? 0)) best = { places: [a, b], merit: own };
    }
  }
  if (!best) return [cells];
  const parts = bySide((side) => cutCell(cells[side], best.places[side]));
  return [0, 1].flatMap((half) =>
    cutAtSharedBreaks(
      bySide((side) => parts[side][half]),
      texts,
      prepared,
    ),
  );
}
