// Translation systems' outputs, line for line beside a test set, become items that do not say where they came from.
import type { Pair } from '../../model/pair';
import { Problem } from '../../model/phrase';
import { seeded, shuffled } from '../../model/random';
import { oneLine } from '../../model/text';
import { words } from '../phrases';
import type { Item, System } from '../round/round';
import { metricsOf } from '../statistics/metrics';
import { sampleOf } from './sample';

export interface Output {
  readonly name: string;
  readonly lines: readonly string[];
}

const CJK = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\u3001-\u303f\uff01-\uff60]`;
const GAP = new RegExp(`(?<=${CJK}) (?=${CJK})`, 'gu');
const BESIDE_CJK = new RegExp(`(?<=${CJK}) +| +(?=${CJK})`, 'gu');

/** Spaces between all the words or characters would give a system away, and put its readers off. */
export function untokenised(lines: readonly string[]): string[] {
  const whole = lines.join('\n');
  const isTokenised = (whole.match(GAP)?.length ?? 0) > whole.length / 6;
  return lines.map((line) => oneLine(isTokenised ? line.replace(BESIDE_CJK, '') : line));
}

/** Scores each system on the whole test set, and has the same lines of each graded. `test` is source, reference. */
export function compareSystems(
  test: readonly Pair<string>[],
  outputs: readonly Output[],
  { size, seed, secretSeed }: { size: number; seed: number; secretSeed: number },
): { items: Item[]; systems: System[] } {
  const uneven = outputs.find(({ lines }) => lines.length !== test.length);
  if (uneven) throw new Problem(words.unevenOutput(uneven.name, uneven.lines.length, test.length));
  const sources = untokenised(test.map(([source]) => source));
  const translations = outputs.map(({ lines }) => untokenised(lines));
  const withSource = [...sources.keys()].filter((line) => sources[line]);
  const items = sampleOf(withSource, size, seed).flatMap((line) =>
    // What several systems say alike is graded once, for all of them.
    Array.from(new Set(translations.map((lines) => lines[line])), (target) => ({
      source: sources[line],
      target,
      systems: [...translations.keys()].filter((system) => translations[system][line] === target),
    })),
  );
  const references = test.map(([, reference]) => reference);
  return {
    items: shuffled(items, seeded(secretSeed)),
    systems: outputs.map(({ name, lines }) => ({ name, ...metricsOf(lines, references) })),
  };
}
