// Development and test sets, as they are kept in a file or in the library so that later builds use the same ones.
import * as v from 'valibot';
import { Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import { oneLine } from '../../model/text';
import { TOO_NEW } from '../record/unpack';

export const SETS_VERSION = 1;

/** How the keys begin under which a library's settings, and its backups, hold these and the rest of a build's choices. */
export const CORPUS_KEYS = { sets: 'corpus/sets/', tag: 'corpus/tag/', choices: 'corpus/choices/' };

const Text = v.pipe(v.string(), v.transform(oneLine));
const Both = v.pipe(v.tuple([Text, Text]), v.readonly());
const Entries = v.array(v.object({ texts: Both, series: v.string(), episode: v.string(), row: v.number() }));

const Sets = v.object({
  version: v.number(),
  languages: Both,
  /** These stay out of training, whole, for as long as the sets are used. */
  heldSeries: v.array(v.string()),
  dev: Entries,
  test: Entries,
});

export type HeldPair = Sets['dev'][number];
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
