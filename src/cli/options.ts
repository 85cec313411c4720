import { InvalidArgumentError, Option } from 'commander';
import type { Pair } from '../model/pair';
import { DEFAULT_UNIT, UNITS } from '../sentences/unit';

export const unitOption = (): Option =>
  new Option('--unit <unit>', 'what a pair is: a whole sentence, or one row of the editor')
    .choices(UNITS)
    .default(DEFAULT_UNIT);

export function parseLanguages(text: string): Pair<string> {
  const [, a, b] = /^([a-z]{2,3})[-,]([a-z]{2,3})$/.exec(text.toLowerCase()) ?? [];
  if (a === b) throw new InvalidArgumentError('Give two different language codes, such as en,zh.');
  return [a, b];
}
