// A pair's text has a space wherever a caption's line was broken. In Chinese and Japanese most breaks only fit the screen.
import { baseLanguageOf } from '../../languages/profiles';
import type { Cue } from '../../model/cue';
import type { Tracks } from '../../model/episode';
import type { Piece } from '../../model/row';
import { oneLine, originalText } from '../../model/text';

/** A break with a space beside it, or between Latin letters or digits, parts two words. */
const WRAP = /(?<=\S)\n(?=\S)(?<![!-~]\n(?=[!-~]))/g;

/** Broadcast captions give each line of a caption as a cue of its own, with the same times. */
const isNextLine = (above?: Cue, cue?: Cue): boolean =>
  above?.time !== undefined &&
  above !== cue &&
  above.time.start === cue?.time?.start &&
  above.time.end === cue.time.end &&
  above.top === cue.top &&
  !cue.newSpeaker;

/** The text of each caption among the pieces, with its line breaks. */
function listCaptions(pieces: readonly Piece[], tracks: Tracks): string[] {
  const captions: string[] = [];
  let above: Cue | undefined;
  for (const piece of pieces) {
    const cue = piece.cue === undefined ? undefined : tracks[piece.side][piece.cue];
    const text = piece.correction?.text ?? originalText(tracks, piece);
    // Which break starts the second speaker is not kept, so all of them stay.
    const lines = cue?.turn ? oneLine(text) : text.trim();
    captions.push(isNextLine(above, cue) ? `${captions.pop()}\n${lines}` : lines);
    above = cue;
  }
  return captions;
}

/** `text` without the spaces that stand for line wraps in the pieces that it was made from. */
export function closeWraps(text: string, pieces: readonly Piece[], tracks: Tracks, language: string): string {
  const pause = baseLanguageOf(language).punctuation?.pause;
  if (!pause) return text;
  for (const lines of listCaptions(pieces, tracks))
    if (lines.includes('\n'))
      text = text.replace(oneLine(lines), () => oneLine(lines.replace(pause, ' ').replace(WRAP, '')));
  return text;
}
