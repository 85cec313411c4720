import { InvalidArgumentError } from 'commander';
import type { Pair } from '../model/pair';

export function parseLanguages(text: string): Pair<string> {
  const [, a, b] = /^([a-z]{2,3})[-,]([a-z]{2,3})$/.exec(text.toLowerCase()) ?? [];
  if (a === b) throw new InvalidArgumentError('Give two different language codes, such as en,zh.');
  return [a, b];
}
