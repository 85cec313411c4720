// What people chose about an episode as a whole: pins, shifts, styles and events brought back. Each is an item in the
// ledger, so two people's choices add up, and one that was taken back stays away.
import type { Shift } from '../model/clock';
import type { Choices, KeptEvent, StyleChoice } from '../model/cue';
import { cueIdsOf } from '../model/cue-ids';
import type { Episode } from '../model/episode';
import type { Pair } from '../model/pair';
import { ranked } from './ranked';
import { hashKey } from './work';

const pinKey = (episode: Episode, pin: Pair<number>): string =>
  hashKey(['pin', ...cueIdsOf(episode).map((ids, side) => ids[pin[side]])]);

const shiftKey = (_: Episode, { from, to, rate, shift, at }: Shift): string =>
  hashKey(['shift', from, to, rate, shift, at]);

const styleKey = (_: Episode, { style, found, language, kind, at }: StyleChoice): string =>
  hashKey(['style', style, found, language, kind, at]);

const keptKey = ({ sources }: Episode, { source, event, language }: KeptEvent): string =>
  hashKey(['kept', sources[source]?.hash, event, language]);

export const choiceKeysOf = (episode: Episode): string[] => [
  ...(episode.pins ?? []).map((pin) => pinKey(episode, pin)),
  ...(episode.shifts ?? []).map((shift) => shiftKey(episode, shift)),
  ...(episode.choices?.styles ?? []).map((style) => styleKey(episode, style)),
  ...(episode.choices?.kept ?? []).map((kept) => keptKey(episode, kept)),
];

type IsLive = (key: string) => boolean;

/** The live items of all copies. The first copy's own list comes back if it lacks none and has none too many. */
function union<T>(
  copies: readonly Episode[],
  listOf: (copy: Episode) => readonly T[] | undefined,
  keyOf: (copy: Episode, item: T) => string,
  isLive: IsLive,
): readonly T[] | undefined {
  const all = new Map(copies.flatMap((copy) => (listOf(copy) ?? []).map((item) => [keyOf(copy, item), item] as const)));
  const live = [...all].filter(([key]) => isLive(key));
  const own = listOf(copies[0]);
  const isOwn = live.length === (own?.length ?? 0) && (own ?? []).every((item) => isLive(keyOf(copies[0], item)));
  return isOwn ? own : ranked(live, ([key]) => [key]).map(([, item]) => item);
}

/** The copies share their tracks. */
export const joinTiming = (copies: readonly Episode[], isLive: IsLive): Pick<Episode, 'pins' | 'shifts'> => ({
  pins: union(copies, ({ pins }) => pins, pinKey, isLive),
  shifts: union(copies, ({ shifts }) => shifts, shiftKey, isLive),
});

/** For an episode of these `sources`. Of two choices for one style, the later is taken. */
export function joinChoices(
  copies: readonly Episode[],
  sources: Episode['sources'],
  isLive: IsLive,
): Choices | undefined {
  const all = union(copies, ({ choices }) => choices?.styles, styleKey, isLive);
  const latestFirst = ranked(all ?? [], (choice) => [choice.at ?? 0, styleKey(copies[0], choice)]);
  const styles = all?.filter(
    (choice) => choice === latestFirst.find(({ style, found }) => style === choice.style && found === choice.found),
  );
  const moved = copies.map((copy) => ({ ...copy, sources, choices: { kept: keptIn(copy, sources) } }));
  const kept = union(moved, ({ choices }) => choices?.kept, keptKey, isLive);
  return (styles ?? kept) ? { styles, kept } : copies[0].choices;
}

/** A copy's kept events, numbered for other `sources`, less those of files that are not among them. */
export const keptIn = (copy: Episode, sources: Episode['sources']): KeptEvent[] | undefined =>
  copy.choices?.kept
    ?.map((kept) => ({ ...kept, source: sources.findIndex(({ hash }) => hash === copy.sources[kept.source]?.hash) }))
    .filter(({ source }) => source >= 0);

/** Equal for copies whose files are read alike. */
export const choicesKey = ({ sources, choices }: Pick<Episode, 'sources' | 'choices'>): string =>
  JSON.stringify([
    sources.map(({ hash }) => hash),
    (choices?.styles ?? []).map(({ style, found, language, kind }) => String([style, found, language, kind])).sort(),
    (choices?.kept ?? []).map(({ source, event, language }) => String([source, event, language])).sort(),
  ]);
