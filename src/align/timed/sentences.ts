// Where both tracks punctuate, sentences are aligned and not cues. They are cut out of cues and joined across them.
import { shareOf } from '../../base/collections';
import { isClosed, readLineEnd } from '../../languages/line-end';
import { shareHan } from '../../languages/pairs';
import { languageOf } from '../../languages/profiles';
import type { Cue, Span } from '../../model/cue';
import { SIDES, type Side } from '../../model/pair';
import type { CuePiece } from '../../model/row';
import type { Texts } from '../aligner';

/** A sentence in the guise of a cue. Its `time` is its share, by length, of the time of the cues that it is in. */
export interface SentenceCue extends Cue {
  readonly pieces: readonly CuePiece[];
  /** From the start of its first cue to the end of its last. */
  readonly shown: Span;
  readonly startsInsideCue: boolean;
  /** All in capitals, in a track that is not: the translation of a sign or a title, which nobody says. */
  readonly isTitle?: boolean;
}

/** In a track that punctuates, most cues close a sentence. In one that does not, only questions and shouts do. */
const LEAST_CLOSED = 0.45;
/** A sentence does not go on after a longer pause, unless the next cue starts in lower case. */
const LONGEST_PAUSE = { usual: 1500, lowerCase: 6000 };
/** Bounds a sentence where a passage of the track has no punctuation. */
const MOST_CUES = 6;
/** The pause after a sentence lasts about as long as this many letters. */
const BREATH = 4;
/** A track with more cues than this in capitals is simply written that way. */
const MOST_TITLES = 0.2;
/** No abbreviation is longer. */
const LOOK_BACK = 12;

/** Chinese and Japanese subtitles are left in cues: their stops, where they have any, are no guide to the other side's. */
export function bothPunctuate({ tracks, languages }: Texts): boolean {
  if (shareHan(languages)) return false;
  return SIDES.every((side) => {
    const spoken = tracks[side].filter(({ kind }) => kind === 'dialogue');
    return shareOf(spoken, ({ text }) => isClosed(readLineEnd(text, languages[side]))) >= LEAST_CLOSED;
  });
}

const endsInAbbreviation = (text: string, language: string): boolean =>
  // A number at the end of a line of speech is seldom an ordinal.
  !/\d\.$/.test(text) && (languageOf(language).abbreviation?.test(text.slice(-LOOK_BACK)) ?? false);

/** The offsets in a cue at which a further sentence or speaker starts. */
function sentenceStarts({ text, turn }: Pick<Cue, 'text' | 'turn'>, language: string): number[] {
  const flat = text.replaceAll('\n', ' ');
  const ends = Array.from(flat.matchAll(languageOf(language).sentenceEnd), ({ index }) => index).filter(
    // Within a cue, dots are a hesitation and seldom an end.
    (end) => !endsInAbbreviation(flat.slice(0, end), language) && !/(?:…|\.\.)$/.test(flat.slice(0, end)),
  );
  const lineBreak = text.indexOf('\n');
  if (turn && lineBreak > 0 && lineBreak === text.lastIndexOf('\n')) ends.push(lineBreak);
  const starts = new Set(ends.map((end) => flat.length - flat.slice(end).trimStart().length));
  const hasWords = (part: string) => /[\p{L}\p{N}]/u.test(part);
  return [...starts]
    .sort((a, b) => a - b)
    .filter((start, index, all) => hasWords(flat.slice(0, start)) && hasWords(flat.slice(start, all[index + 1])));
}

function goesOn(sentence: SentenceCue, next: SentenceCue, language: string, lowerCase: ReadonlySet<string>): boolean {
  if (sentence.kind !== 'dialogue' || next.kind !== 'dialogue' || sentence.pieces.length >= MOST_CUES) return false;
  if (sentence.isTitle || next.isTitle) return false;
  const end = readLineEnd(sentence.text, language);
  if (isClosed(end) && !endsInAbbreviation(sentence.text, language)) return false;
  const pause = next.time!.start - sentence.shown.end;
  if (/^\P{L}*\p{Ll}/u.test(next.text)) return pause < LONGEST_PAUSE.lowerCase;
  const breaksOff = end.trailsOff || sentence.text.endsWith('-');
  // A capital on a word that is otherwise written without one starts a sentence, as in verse.
  const startsAnew = !end.unfinished && lowerCase.has(/\p{L}+/u.exec(next.text)?.[0].toLowerCase() ?? '');
  return !breaksOff && !startsAnew && !next.newSpeaker && pause < LONGEST_PAUSE.usual;
}

const isInCapitals = (text: string): boolean => /\p{Lu}{3}/u.test(text) && !/[\p{Ll}!?]/u.test(text);

function cutCue(cue: Cue, index: number, side: Side, language: string, marksTitles: boolean): SentenceCue[] {
  const shown = cue.time ?? { start: 0, end: 0 };
  const starts = [0, ...sentenceStarts(cue, language)];
  const pace = (shown.end - shown.start) / (cue.text.length + BREATH * starts.length);
  return starts.map((from, place) => {
    const to = starts[place + 1] ?? cue.text.length;
    const isNewSpeaker = from ? cue.turn && cue.text[from - 1] === '\n' : cue.newSpeaker;
    return {
      ...cue,
      text: cue.text.slice(from, to),
      time: {
        start: shown.start + pace * (from + BREATH * place),
        end: shown.start + pace * (to + BREATH * (place + 1)),
      },
      newSpeaker: isNewSpeaker || undefined,
      turn: undefined,
      pieces: [{ side, cue: index, from, to }],
      shown,
      startsInsideCue: from > 0,
      isTitle: marksTitles && isInCapitals(cue.text.slice(from, to)) && !isClosed(readLineEnd(cue.text, language)),
    };
  });
}

const joined = (first: SentenceCue, second: SentenceCue): SentenceCue => ({
  ...first,
  text: `${first.text} ${second.text}`,
  time: { start: first.time!.start, end: Math.max(first.time!.end, second.time!.end) },
  shown: { start: first.shown.start, end: Math.max(first.shown.end, second.shown.end) },
  continues: second.continues,
  pieces: [...first.pieces, ...second.pieces],
});

/** A track's sentences, in order. Their pieces cover its cues exactly once. */
export function splitIntoSentences(track: readonly Cue[], side: Side, language: string): SentenceCue[] {
  const sentences: SentenceCue[] = [];
  const lowerCase = new Set(track.flatMap(({ text }) => text.match(/(?<= )\p{Ll}{2,}/gu) ?? []));
  const marksTitles = shareOf(track, ({ text }) => isInCapitals(text)) < MOST_TITLES;
  for (const [index, cue] of track.entries()) {
    const [first, ...others] = cutCue(cue, index, side, language, marksTitles);
    const last = sentences.at(-1);
    if (last && goesOn(last, first, language, lowerCase)) sentences[sentences.length - 1] = joined(last, first);
    else sentences.push(first);
    sentences.push(...others);
  }
  return sentences;
}
