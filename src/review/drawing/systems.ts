// Translation systems' outputs, line for line beside a test set, become items that do not say where they came from.
import { Problem } from '../../base/errors';
import { seeded, shuffled } from '../../base/random';
import { SIDES, type Pair } from '../../model/pair';
import { oneLine } from '../../model/text';
import { messages } from '../messages';
import type { Item, System } from '../round/round';
import { metricsOf } from '../statistics/metrics';
import { sampleOf } from './sample';
import { findSlip } from './slips';

export interface SystemOutput {
  readonly name: string;
  readonly lines: readonly string[];
}

const DOMAIN_TAG = /^<[^\s<>]+> /;
const CJK = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\u3001-\u303f\uff01-\uff60]`;
const GAP = new RegExp(`(?<=${CJK}) (?=${CJK})`, 'gu');
const BESIDE_CJK = new RegExp(`(?<=${CJK}) +| +(?=${CJK})`, 'gu');

/** Spaces between all the words or characters would give a system away, and put its readers off. */
function untokenised(lines: readonly string[]): string[] {
  const whole = lines.join('\n');
  const isTokenised = (whole.match(GAP)?.length ?? 0) > whole.length / 6;
  return lines.map((line) => oneLine(isTokenised ? line.replace(BESIDE_CJK, '') : line).normalize());
}

/** Two systems may both have written `hyp.txt`. */
const distinctNames = (names: readonly string[]): string[] =>
  names.map((name, at) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${at + 1})`));

/**
 * An output's line for each pair of the test set. A system may have been given the set's empty rows and titles or
 * not, and files end in any number of empty lines.
 */
function linedUp({ name, lines }: SystemOutput, rows: readonly number[], allRows: number): string[] {
  const filled = lines.findLastIndex((line) => line.trim()) + 1;
  if (filled <= rows.length && rows.length <= lines.length) return lines.slice(0, rows.length);
  if (filled <= allRows && rows.every((row) => row < lines.length)) return rows.map((row) => lines[row]);
  throw new Problem(messages.unevenOutput(name, filled, rows.length));
}

/** Scores each system on the whole test set, and has the same lines of each graded. `test` is source, reference. */
export function compareSystems(
  test: readonly Pair<string>[],
  outputs: readonly SystemOutput[],
  { size, seed, secretSeed }: { size: number; seed: number; secretSeed: number },
): { items: Item[]; systems: System[]; population: number } {
  const rows = [...test.keys()].filter((row) => test[row][0] && test[row][1]);
  const allRows = test.findLastIndex((pair) => pair[0] || pair[1]) + 1;
  const [sources, references] = SIDES.map((side) =>
    untokenised(rows.map((row) => test[row][side].replace(DOMAIN_TAG, ''))),
  );
  const translations = outputs.map((output) => {
    const lines = untokenised(linedUp(output, rows, allRows));
    const slip = findSlip(lines, references);
    if (slip !== undefined) throw new Problem(messages.missingLine(output.name, slip + 1));
    return lines;
  });
  const items = sampleOf([...sources.keys()], size, seed).flatMap((line) =>
    // What several systems say alike is graded once, for all of them.
    Array.from(new Set(translations.map((lines) => lines[line])), (target) => ({
      source: sources[line],
      target,
      systems: [...translations.keys()].filter((system) => translations[system][line] === target),
    })),
  );
  return {
    items: shuffled(items, seeded(secretSeed)),
    systems: distinctNames(outputs.map(({ name }) => name)).map((name, system) => ({
      name,
      ...metricsOf(translations[system], references),
    })),
    population: rows.length,
  };
}
