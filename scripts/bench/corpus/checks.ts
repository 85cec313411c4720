// What the checks cost on true pairs, and what they catch of faults planted in those pairs.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { checksFor } from '../../../src/corpus/checks';
import { keysOf } from '../../../src/corpus/keys';
import { matchKey } from '../../../src/languages/pairs';
import { bySide, type Pair } from '../../../src/model/pair';
import { oneLine } from '../../../src/model/text';
import { readGold, type Labelled } from '../../train/gold';

type Texts = Pair<string>;

const goldPairsOf = ({ sizes, tracks, labels }: Labelled): Texts[] =>
  sizes
    .map((_, pair) => bySide((side) => tracks[side].filter((_cue, at) => labels[side][at] === pair)))
    .map((cues) => bySide((side) => oneLine(cues[side].map(({ text }) => text).join(' '))))
    .filter(([zh, ja]) => zh && ja);

const misread = (text: string, encoding: string): string => new TextDecoder(encoding).decode(Buffer.from(text));

const FAULTS: Record<string, (pair: Texts, other: Texts) => Texts> = {
  'sides swapped': ([zh, ja]) => [ja, zh],
  'Japanese on both sides': ([, ja]) => [ja, ja],
  'Chinese on both sides': ([zh]) => [zh, zh],
  "another line's Chinese for the Japanese": ([zh], [other]) => [zh, other],
  'kanji made simplified hanzi': ([zh, ja]) => [zh, ja.replace(/\p{sc=Han}/gu, (kanji) => matchKey(kanji, 'zh'))],
  'Japanese misread as Shift JIS': ([zh, ja]) => [zh, misread(ja, 'shift_jis')],
  'Chinese misread as GBK': ([zh, ja]) => [misread(zh, 'gbk'), ja],
  'Chinese misread as Latin-1': ([zh, ja]) => [oneLine(misread(zh, 'windows-1252')), ja],
  "another line's Japanese": ([zh], [, other]) => [zh, other],
};

export function measureChecks(folder: string): void {
  const pairs = readGold(folder).flatMap(goldPairsOf);
  const checks = checksFor(['zh', 'ja']);
  const any = (texts: Texts, keys: Pair<number>): boolean => Object.values(checks).some((flags) => flags(texts, keys));
  function share(some: Texts[], flags = any): object {
    const flagged = some.filter((texts) => flags(texts, keysOf(texts))).length;
    return { flagged, of: some.length, percent: +((100 * flagged) / some.length).toFixed(2) };
  }
  const planted = (fault: (typeof FAULTS)[string]): Texts[] =>
    pairs
      .map((pair, at) => fault(pair, pairs.at(at - 1000) ?? pair))
      .filter((texts, at) => `${texts}` !== `${pairs[at]}`);

  console.table(
    Object.fromEntries(Object.entries({ ...checks, any }).map(([name, flags]) => [name, share(pairs, flags)])),
  );
  console.table(Object.fromEntries(Object.entries(FAULTS).map(([name, fault]) => [name, share(planted(fault))])));
}
