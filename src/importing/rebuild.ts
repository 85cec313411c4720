import { Problem } from '../base/errors';
import { VERSION } from '../base/version';
import { extract } from '../extract';
import type { Learned } from '../learning';
import type { Reread } from '../merge/merge';
import type { Bundle, SourceFile } from '../model/episode';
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
export const reread = (bundle: Bundle, changes?: Partial<Unaligned>, known?: Learned): Carried =>
  carryOver(bundle.episode, readInput(bundle, changes), known);

/** For a merge, which reads a copy again only if `files` has all that it needs. */
export const rereadFrom =
  (files: readonly SourceFile[]): Reread =>
  (episode, input) =>
    input.sources.every(({ hash }) => files.some((file) => file.hash === hash))
      ? reread({ episode, files }, input).episode
      : undefined;
