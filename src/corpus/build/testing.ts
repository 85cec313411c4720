import { createHash } from 'node:crypto';
import { buildCorpus } from '.';
import { seeded } from '../../base/random';
import { nothingLeftOut } from '../pairs';
import { DEFAULTS } from '../settings';
import { newColumns } from './columns';
import { SpilledBatch } from './spill';

/** A pair of ten characters or more, whose sides differ from those of any other numbers. */
export const long = (zh, ja = zh) => [
  `这是很长的一句话${'甲乙丙丁戊己庚辛壬癸'.at(zh % 10)}${Math.floor(zh / 10)}`,
  `これはとても長い文です${spelt(ja)}`,
];

const spelt = (number) => `${number}`.replace(/\d/g, (digit) => 'あいうえおかきくけこ'[digit]);

export const longPairs = (count, from = 0) => Array.from({ length: count }, (_, at) => long(from + at));

/** A pair is its two texts, or an object that has them. */
export const batchOf = (series, pairs, languages = ['zh', 'ja']) => ({
  series,
  name: '01',
  languages,
  sources: [{ name: `${series}.tsv`, hash: series }],
  pairs: pairs.map((pair, row) => ({ row, ...(pair.texts ? pair : { texts: pair }) })),
  leftOut: nothingLeftOut(),
});

/** The made-up pairs are no translations, and are all nearly alike. */
const MADE_UP = { checks: DEFAULTS.checks.filter((name) => name !== 'meaning'), nearDuplicates: true };

export const spill = (text) => async () => text;

/** Of pairs that have passed the filter, each with its texts, keys, row, flags and score. */
export function spilledOf(head, pairs) {
  const columns = newColumns(pairs.length);
  for (const name of ['row', 'score']) columns[`${name}s`].set(pairs.map((pair) => pair[name]));
  for (const name of ['flags', 'keys']) columns[name].set(pairs.flatMap((pair) => pair[name]));
  const text = pairs.flatMap(({ texts }) => texts).join('\n');
  return new SpilledBatch(
    { head, text, notes: '' },
    { columns, places: Uint32Array.from(pairs.keys()), steps: [] },
    spill,
  );
}

/** Builds in memory. `files` has each file's bytes, and `train`, `dev` and `test` the pairs in the TSV files. */
export async function built(batches, settings = {}, frozen = undefined, given = undefined) {
  const pieces = {};
  const destination = {
    create: (name) => Array.prototype.push.bind((pieces[name] = [])),
    sha256: () => createHash('sha256'),
  };
  const build = {
    batches,
    settings: { ...DEFAULTS, ...MADE_UP, ...settings },
    frozen: () => frozen,
    given: async () => given,
    spill,
    destination,
  };
  const result = await buildCorpus(build);
  const files = Object.fromEntries(Object.entries(pieces).map(([name, all]) => [name, Buffer.concat(all)]));
  const [train, dev, test] = ['train', 'dev', 'test'].map((set) =>
    `${files[`${set}.tsv`] ?? ''}`
      .split('\n')
      .slice(0, -1)
      .map((line) => line.split('\t')),
  );
  return { result, files, train, dev, test, manifest: JSON.parse(files['manifest.json']) };
}

/** A line of Han characters that is nothing like any other number's. */
export function distinct(number, length = 12) {
  const random = seeded(number);
  return Array.from({ length }, () => String.fromCharCode(0x4e00 + Math.floor(random() * 5000))).join('');
}

/** Lines for `episodeOf`. Build them with no checks. */
export const distinctLines = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => `${distinct(2 * (from + at))}。 = ${distinct(2 * (from + at) + 1)}。`);

/** The sum that every manifest must make. */
export const unaccounted = ({ counts: { read, equivalents, removed, train, dev, test } }) =>
  read + equivalents - Object.values(removed).reduce((a, b) => a + b) - train - dev - test;
