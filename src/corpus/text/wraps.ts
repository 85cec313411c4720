// A pair's text has a space wherever a caption's line was broken. In Chinese and Japanese many breaks only fit the screen.
import { baseLanguageOf } from '../../languages/profiles';
import type { Cue } from '../../model/cue';
import type { Tracks } from '../../model/episode';
import type { Piece } from '../../model/row';
import { oneLine, originalText } from '../../model/text';

/** A break with a space beside it is a pause, whatever the words. */
const SPACED_BREAK = / \n|\n /g;
/** Just inside a bracket, or after the dot in a name. */
const BY_MARK = /(?<=[「『“（]|[ァ-ヺー]・|\p{sc=Han}·)\n|\n(?=[」』”）])/gu;

/** Broadcast captions give each line of a caption as a cue of its own, with the same times. */
const isNextLine = (above?: Cue, cue?: Cue): boolean =>
  above?.time !== undefined &&
  above !== cue &&
  above.time.start === cue?.time?.start &&
  above.time.end === cue.time.end &&
  above.top === cue.top &&
  !cue.newSpeaker;

/** A correction is made on one line. Its spaces that stand where the cue broke its line are those breaks. */
function withBreaksOf(original: string, corrected: string): string {
  const words = corrected.split(' ');
  const gaps = words.map((_, at): string => (at ? ' ' : ''));
  let from = 1;
  for (const [, last, gap, first] of original.matchAll(/(\S)([ \n]+)(?=(\S))/gu)) {
    const fit = (at: number): number =>
      at < from ? 0 : Number(words[at - 1].endsWith(last)) + Number(words[at].startsWith(first));
    const fits = words.map((_, at) => fit(at));
    const best = fits.indexOf(Math.max(...fits));
    if (fits[best]) [gaps[best], from] = [gap, best + 1];
  }
  return words.map((word, at) => gaps[at] + word).join('');
}

/** The text of each caption among the pieces, with its line breaks. */
function listCaptions(pieces: readonly Piece[], tracks: Tracks): string[] {
  const captions: string[] = [];
  let above: Cue | undefined;
  for (const piece of pieces) {
    const cue = piece.cue === undefined ? undefined : tracks[piece.side][piece.cue];
    const original = originalText(tracks, piece);
    const text = piece.correction ? withBreaksOf(original, piece.correction.text) : original;
    // Which break starts the second speaker is not kept, so all of them stay.
    const lines = cue?.turn ? oneLine(text) : text.trim();
    captions.push(isNextLine(above, cue) ? `${captions.pop()}\n${lines}` : lines);
    above = cue;
  }
  return captions;
}

/** `text` without the spaces that stand for line wraps in the pieces that it was made from. */
export function closeWraps(text: string, pieces: readonly Piece[], tracks: Tracks, language: string): string {
  const wrap = baseLanguageOf(language).punctuation?.wrap;
  if (!wrap) return text;
  for (const lines of listCaptions(pieces, tracks))
    if (lines.includes('\n'))
      text = text.replace(oneLine(lines), () =>
        oneLine(lines.replace(SPACED_BREAK, ' ').replace(wrap, '').replace(BY_MARK, '')),
      );
  return text;
}
