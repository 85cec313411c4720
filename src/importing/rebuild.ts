import { Problem } from '../base/errors';
import { extract } from '../extract';
import type { Choices } from '../model/cue';
import type { Bundle } from '../model/episode';
import { carryOver, type Unaligned } from './carry-over';
import { compose } from './compose';
import { messages } from './messages';

/** The episode with its files extracted again under `changes`, and its work carried over. */
export function reread({ episode, files }: Bundle, changes: Partial<Unaligned>): Bundle {
  const next = { ...episode, ...changes };
  const used = next.sources.map(({ hash, name }) => {
    const file = files.find((stored) => stored.hash === hash);
    if (!file) throw new Problem(messages.sourceMissing(name));
    return file;
  });
  const contents = next.sources.map(({ name, encoding }, source) =>
    extract(name, used[source].bytes, { encoding, choices: next.choices, source }),
  );
  return { episode: carryOver(episode, { ...next, ...compose(contents, next.languages) }), files: used };
}

export const rebuild = (bundle: Bundle, choices: Choices): Bundle => reread(bundle, { choices });
