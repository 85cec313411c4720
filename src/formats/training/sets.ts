// Development and test sets, as they are kept in a file or in the library so that later builds use the same ones.
import * as v from 'valibot';
import { Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import { oneLine } from '../../model/text';
import { TOO_NEW } from '../record/unpack';

/** Version 1 has neither `heldEpisodes` nor `forms`, and is read as it is. */
export const SETS_VERSION = 2;

export const HELD_SETS = ['dev', 'test'] as const;
export const SET_NAMES = ['train', ...HELD_SETS] as const;
export type HeldSet = (typeof HELD_SETS)[number];
export type SetName = (typeof SET_NAMES)[number];

/** How the keys begin under which a library's settings, and its backups, hold these and the rest of a build's choices. */
export const CORPUS_KEYS = {
  sets: 'corpus/sets/',
  scores: 'corpus/scores/',
  tag: 'corpus/tag/',
  about: 'corpus/about/',
  choices: 'corpus/choices/',
};

const Text = v.pipe(v.string(), v.transform(oneLine));
const Both = v.pipe(v.tuple([Text, Text]), v.readonly());

const Bookmark = v.object({
  id: v.string(),
  ranges: v.pipe(v.array(v.object({ cue: v.string(), from: v.number(), to: v.number() })), v.readonly()),
});

const HeldPair = v.object({
  /** The pair's address. Earlier versions stored neither: see corpus/sets/locate.ts. */
  id: v.optional(v.string()),
  bookmark: v.optional(Bookmark),
  texts: Both,
  series: v.string(),
  episode: v.string(),
  row: v.number(),
  /** Its rows, and what it and they said before any correction or rule. Training may have none of these. */
  forms: v.optional(v.pipe(v.array(Both), v.readonly())),
});

const Sets = v.object({
  version: v.number(),
  languages: Both,
  /** These series and episodes stay out of training, whole, for as long as the sets are used. */
  heldSeries: v.array(v.string()),
  heldEpisodes: v.optional(v.array(v.object({ id: v.string(), episode: v.string() }))),
  /** A series is known by its episodes, whatever it is called. */
  seriesEpisodes: v.optional(v.array(v.object({ id: v.string(), series: v.string() }))),
  /** The duplicate keys of the longer lines in what is held out. */
  heldLines: v.optional(v.array(v.number())),
  dev: v.array(HeldPair),
  test: v.array(HeldPair),
});

export type HeldPair = v.InferOutput<typeof HeldPair>;
export type Sets = v.InferOutput<typeof Sets>;

const NOT_SETS: Message = {
  en: 'These are not development and test sets that Awase saved.',
  zh: '这不是 Awase 保存的开发集和测试集。',
  ja: 'Awase が保存した開発セットとテストセットではありません。',
};

export function parseSets(json: string): Sets {
  try {
    const value = JSON.parse(json.trim());
    if (value.version > SETS_VERSION) throw new Problem(TOO_NEW);
    return v.parse(Sets, value);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(NOT_SETS);
  }
}
