import { unitTest } from '../base/text';
import type { Look, SubtitleEvent } from '../formats/subtitles/event';
import type { Cue, CueKind, KeptEvent, Span } from '../model/cue';
import type { RuleName } from './reasons';

export type CueFlags = { -readonly [Mark in 'newSpeaker' | 'turn' | 'continues' | 'top' | 'gaiji']?: Cue[Mark] } & {
  speaker?: string;
};

/** An event on its way to becoming a cue, or to being set aside. The steps of extraction change it in place. */
export interface Draft {
  readonly event: number;
  readonly written: SubtitleEvent;
  readonly style: StyleProfile;
  /** Brought back by the annotator, so no rule may set it aside. */
  readonly kept?: KeptEvent;
  text: string;
  time: Span;
  look: Look;
  language: string;
  kind: CueKind;
  /** The rule that set it aside. */
  rule?: RuleName;
  /** A line of karaoke whose pieces did not fit together. */
  scrambled?: boolean;
  marks: CueFlags;
}

/** What is known of a style as a whole. */
export interface StyleProfile {
  readonly name: string;
  /** The languages of its lines, the commonest first. Never empty. */
  readonly languages: readonly string[];
  readonly found: string;
  /** What its name says, or the annotator. */
  readonly kind?: CueKind;
  readonly chosenKind: boolean;
  readonly chosenLanguage: boolean;
}

export const isAligned = (kind: CueKind): boolean => kind === 'dialogue' || kind === 'lyric';

export const isPlaced = ({ look }: Pick<Draft, 'look'>): boolean => look.x !== undefined;

export const duration = ({ time }: Pick<Draft, 'time'>): number => time.end - time.start;

export const byStart = (a: Draft, b: Draft): number => a.time.start - b.time.start;

export const timeKey = ({ time }: Draft): string => `${time.start}-${time.end}`;

/** Kana and Han characters are tried first, since the full classes are slow. */
export const hasWords = (text: string): boolean => /[ぁ-ゖ\u4e00-\u9fffa-z]/.test(text) || /[\p{L}\p{N}]/u.test(text);

const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|(?![\t\n])\p{Cc}/gu;

const isPrinting = unitTest(
  /[!-~\xa1-\xac\xae-\u05ff\u2010-\u2027\u2030-\u205e\u2070-\u2fff\u3001-\ufefe\uff00-\uffff]/,
);
const [SPACE, BREAK] = [0x20, 0x0a];

/** Whether it has only printing characters, with one plain space or line break between them. */
function isTidy(text: string): boolean {
  let maySpace = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isPrinting(code)) maySpace = true;
    else if (maySpace && (code === SPACE || code === BREAK)) maySpace = false;
    else return false;
  }
  return maySpace || !text;
}

/** Without invisible marks or empty lines, and with one plain space for each run of any. */
export function tidySpaces(text: string): string {
  if (isTidy(text)) return text;
  const spaced = text.replaceAll('\u3000', ' ');
  if (isTidy(spaced)) return spaced;
  return text
    .replace(/[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
}
