// A frozen pair is looked for under its episode's title, which may have changed since.
import { addTo, commonest } from '../../base/collections';
import type { HeldPair, Sets } from '../../formats/training/sets';
import type { SpilledBatch } from '../build/spill';
import { SetMembers } from './members';

/** The sets, with each title that the corpus lacks changed to the new title under which most of its pairs stand. */
export function underPresentTitles(sets: Sets, batches: readonly SpilledBatch[]): Sets {
  const present = new Set(batches.map(({ head }) => head.episode));
  const frozen = new Set([...sets.dev, ...sets.test].map(({ episode }) => episode));
  if ([...frozen].every((title) => present.has(title))) return sets;

  const members = new SetMembers(sets);
  const foundUnder = new Map<string, string[]>();
  for (const batch of batches.filter(({ head }) => !frozen.has(head.episode))) {
    for (let at = 0; at < batch.size; at++) {
      const member = members.withText(batch.keysAt(at));
      if (member && !present.has(member.episode)) addTo(foundUnder, member.episode, batch.head.episode);
    }
  }
  const titles = new Map([...foundUnder].map(([title, found]) => [title, commonest(found)]));
  const retitle = (pair: HeldPair): HeldPair => ({ ...pair, episode: titles.get(pair.episode) ?? pair.episode });
  return { ...sets, dev: sets.dev.map(retitle), test: sets.test.map(retitle) };
}
