// Seeded, made-up Chinese-Japanese pairs for benchmarks. They read as nonsense, but have subtitles' lengths, a Zipf
// vocabulary whose words translate each other, and about as many duplicates as a real corpus.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { seeded, type Random } from '../../src/base/random';
import type { Cue } from '../../src/model/cue';
import type { Episode } from '../../src/model/episode';
import { bySide, type Pair } from '../../src/model/pair';
import type { Row } from '../../src/model/row';
import { wholeCue } from '../../src/model/text';

/** Written alike in both languages. */
const HAN =
  '日月火水木金土山川田人口目耳手足心力女子学校先生年大小中上下左右本文字名花草竹林森石天雨空白赤青早夕音犬虫王玉村町' +
  '春夏秋冬朝夜星海池谷野原光雪毛羽牛肉米茶店道家室寺京市国外内前南北西方角形色声言歌画工作用心思知考教答算数理科切合同' +
  '高古新明弱太多少半分交行来走止食活友父母兄弟妹自首身体安暗意育院泳央横屋温化界感期客究急球去曲局苦具君血研' +
  '湖幸港号根祭死使始指次事持式写者主守取酒受州拾住重宿所暑助消商章植神真深世整昔全相送想息速族他打待代第炭短着注柱追定庭笛都度投豆登等';
const HIRAGANA = 'あいうえおかきくけこさしすせそたちつてとなにぬねのまみむめもやゆよらりるれろわ';
const PARTICLES = ['', '', 'は', 'が', 'を', 'に', 'の', 'で'];
const ENDINGS: Pair<string>[] = [
  ['了', 'た'],
  ['吗', 'か'],
  ['吧', 'よ'],
  ['呢', 'ね'],
  ['的', 'だ'],
];
const VOCABULARY = 30_000;
const DUPLICATES = 0.15;

const pick = <T>(items: ArrayLike<T>, random: Random): T => items[Math.floor(random() * items.length)];

const spell = (letters: string, length: number, random: Random): string =>
  Array.from({ length }, () => pick(letters, random)).join('');

/** Words and their translations, most frequent first. A third are the same in both languages. */
export function syntheticWords(): Pair<string>[] {
  const random = seeded(0);
  return Array.from({ length: VOCABULARY }, () => {
    const [zh, kind] = [spell(HAN, 2, random), random()];
    if (kind < 1 / 3) return [zh, zh];
    return [zh, kind < 2 / 3 ? spell(HAN, 1, random) + spell(HIRAGANA, 1, random) : spell(HIRAGANA, 2, random)];
  });
}

function sentence(words: readonly Pair<string>[], random: Random): Pair<string> {
  let [zh, ja] = ['', ''];
  for (let left = 1 + Math.floor((random() + random()) * 4.8); left > 0; left--) {
    const word = words[Math.floor(words.length ** random()) - 1];
    zh += word[0];
    ja += word[1] + pick(PARTICLES, random);
  }
  const ending = pick(ENDINGS, random);
  return [zh + ending[0], ja + ending[1]];
}

export function* syntheticPairs(count: number, seed = 1): Generator<Pair<string>> {
  const [words, random] = [syntheticWords(), seeded(seed)];
  const stock = Array.from({ length: Math.min(Math.ceil(count / 20), 50_000) }, () => sentence(words, random));
  for (let made = 0; made < count; made++) yield random() < DUPLICATES ? pick(stock, random) : sentence(words, random);
}

function* inGroups<T>(items: Iterable<T>, size: number): Generator<T[]> {
  let group: T[] = [];
  for (const item of items) {
    if (group.push(item) < size) continue;
    yield group;
    group = [];
  }
  if (group.length) yield group;
}

/** `count` confident pairs as timed episodes of `size` rows, twelve to a series. */
export function* syntheticEpisodes(count: number, size = 400, seed = 1): Generator<Episode> {
  let number = 0;
  for (const pairs of inGroups(syntheticPairs(count, seed), size)) {
    const tracks = bySide((side) =>
      pairs.map((texts, event): Cue => {
        const time = { start: event * 3500, end: event * 3500 + 3000 };
        return { source: 0, event, text: texts[side], time, kind: 'dialogue' };
      }),
    );
    const rows = pairs.map((_, cue): Row => ({
      cells: bySide((side) => [wholeCue(tracks, side, cue)]),
      state: { is: 'suggested', confidence: 0.99 },
    }));
    const id = `synthetic-${seed}-${number}`;
    const names = { id, series: `Series ${Math.floor(number / 12) + 1}`, name: `Episode ${(number++ % 12) + 1}` };
    yield {
      ...names,
      languages: ['zh', 'ja'],
      sources: [{ hash: id, name: `${id}.ass` }],
      tracks,
      aside: {},
      clock: [],
      rows,
    };
  }
}

export async function writeSyntheticTsv(path: string, count: number, seed = 1): Promise<void> {
  await pipeline(function* () {
    for (const pairs of inGroups(syntheticPairs(count, seed), 10_000))
      yield pairs.map(([zh, ja]) => `${zh}\t${ja}\n`).join('');
  }, createWriteStream(path));
}
