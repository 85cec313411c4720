// What the end of a line says about whether its sentence goes on, in texts that may have no punctuation.
import type { Ending } from './profile';
import { languageOf } from './profiles';

export type { Ending };

/** `words` is a line without its closing punctuation. */
export const endingOf = (words: string, language: string): Ending | undefined =>
  languageOf(language).endings.find((ending) => ending[1].test(words))?.[0];

export const INTERJECTION =
  /^(?:[あいうえおはひふへほわんぁぃぅぇぉっアイウエオハヒフヘホワンァィゥェォッー啊哦噢喔嗯诶欸哎唉咦哈呵嘿哼呼哇呀呜唔呃嗷]|[くぐきぎクグキギ][ゃャっッうウ]|\b(?:[aeou]+h+|h[aeu]h?|hm+|um+|wow)\b|\P{L})+$/iu;

/** Whether the text is only a shout, a laugh or a grunt, which translators often leave out. */
export const isInterjection = (text: string): boolean => text.length < 24 && INTERJECTION.test(text);
