import { Problem } from '../base/errors';
import { VERSION } from '../base/version';
import { extract } from '../extract';
import type { Bundle } from '../model/episode';
import { carryOver, type Carried, type Unaligned } from './carry-over';
import { compose } from './compose';
import { messages } from './messages';

/** The episode's files extracted again under `changes`. */
export function readInput({ episode, files }: Bundle, changes: Partial<Unaligned> = {}): Unaligned {
  const next = { ...episode, ...changes };
  const contents = next.sources.map(({ hash, name, encoding }, source) => {
    const file = files.find((stored) => stored.hash === hash);
    if (!file) throw new Problem(messages.sourceMissing(name));
    return extract(name, file.bytes, { encoding, choices: next.choices, source });
  });
  return { ...next, ...compose(contents, next.languages), madeWith: VERSION };
}

/** The episode read and aligned again, with its work carried over. */
export const reread = (bundle: Bundle, changes?: Partial<Unaligned>): Carried =>
  carryOver(bundle.episode, readInput(bundle, changes));
