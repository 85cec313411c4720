import * as v from 'valibot';
import { Problem } from '../../base/errors';
import { TOO_NEW } from '../../formats/record/unpack';
import { FORMAT_NAMES } from '../../formats/training/writer';
import type { LearnedCounts } from '../../learning';
import type { Pair } from '../../model/pair';
import { UNITS } from '../../sentences/unit';
import { messages } from '../messages';
import { ABOUT_FIELDS, CHECKS, SET_SIZE, SPLITS, TOKENS, type Settings } from '../settings';
import { MANIFEST_VERSION } from './manifest';
import type { FileRecord } from './output';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** It ends up in the names of files. */
const Language = v.pipe(v.string(), v.regex(/^[a-z]{2,3}(?:-\w+)*$/i));
const Files = v.array(v.object({ name: v.string(), bytes: Count, sha256: v.string() }));

/** What 0.1.0 did not record defaults to what it did. */
const RecordedSettings = v.object({
  unit: v.optional(v.picklist(UNITS), 'row'),
  doubtful: v.boolean(),
  minConfidence: v.optional(v.number()),
  songs: v.optional(v.boolean(), true),
  normalise: v.optional(v.boolean(), false),
  punctuate: v.optional(v.boolean(), false),
  rules: v.optional(
    v.array(v.object({ pattern: v.string(), language: v.optional(v.string()), replacement: v.optional(v.string()) })),
    [],
  ),
  checks: v.array(v.picklist(CHECKS)),
  minScore: v.optional(v.number()),
  split: v.optional(v.picklist(SPLITS), 'pair'),
  seed: Count,
  size: Count,
  sizeAsked: v.optional(v.boolean()),
  minLength: Count,
  checkedOnly: v.boolean(),
  heldSeries: v.array(v.string()),
  nearDuplicates: v.optional(v.boolean(), true),
  format: v.picklist(FORMAT_NAMES),
  tokens: v.picklist(TOKENS),
  reverse: v.boolean(),
  tags: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  documents: v.optional(v.boolean(), false),
  standOff: v.optional(v.boolean(), false),
  about: v.optional(v.array(v.tuple([v.string(), v.record(v.picklist(ABOUT_FIELDS), v.string())])), []),
  names: v.optional(v.boolean(), false),
  ids: v.optional(v.boolean(), false),
  frozen: v.boolean(),
});

const Recorded = v.object({
  awase: v.optional(v.string(), '0.1.0'),
  languages: v.tuple([Language, Language]),
  settings: RecordedSettings,
  scores: v.optional(v.object({ given: v.optional(v.object({ name: v.string(), sha256: v.string() })) })),
  learned: v.optional(v.object({ pairs: Count, glossary: Count })),
  files: Files,
  rebuilds: v.optional(Files),
  sources: v.array(v.object({ files: v.array(v.object({ name: v.string(), sha256: v.string() })) })),
});

/** What a manifest says of the build that wrote it. */
export interface RecordedBuild {
  readonly awase: string;
  readonly languages: Pair<string>;
  readonly settings: Settings;
  readonly isFrozen: boolean;
  /** Someone else's scores, if it used any. */
  readonly given?: Pick<FileRecord, 'name' | 'sha256'>;
  readonly learned?: LearnedCounts;
  readonly files: readonly FileRecord[];
  readonly rebuilds?: readonly FileRecord[];
  readonly sources: readonly Pick<FileRecord, 'name' | 'sha256'>[];
  /** The manifest, whole. */
  readonly json: object;
}

export function parseManifest(text: string): RecordedBuild {
  try {
    const json = JSON.parse(text.trim());
    if (json.version > MANIFEST_VERSION) throw new Problem(TOO_NEW);
    const recorded = v.parse(Recorded, json);
    const { size, sizeAsked = size !== SET_SIZE, frozen, ...settings } = recorded.settings;
    return {
      ...recorded,
      settings: { ...settings, size: sizeAsked ? size : undefined },
      isFrozen: frozen,
      given: recorded.scores?.given,
      sources: recorded.sources.flatMap(({ files }) => files),
      json,
    };
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(messages.notManifest);
  }
}
