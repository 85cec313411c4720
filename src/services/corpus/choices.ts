// What has been chosen for a language pair's corpus. Each choice, rule, check and held-out series is a setting of its
// own, so that two tabs or two people who change different ones keep both. A new field of `Settings` needs no code here.
import { isEqual } from '../../base/equal';
import { CHECKS, DEFAULTS, type Rule, type Settings } from '../../corpus/settings';
import { CORPUS_KEYS } from '../../formats/training/sets';
import type { Library } from '../library';
import { readSettings, writeSetting } from '../library/settings';

export type Choices = Partial<Settings>;

/** By name: a field's own, or a list's and one of its members', as in `checks/ratio`. */
type Items = Map<string, unknown>;

export interface StoredRule {
  readonly rule: Rule;
  readonly order: number;
}

const isRule = (name: string): boolean => name.startsWith('rules/');

function itemsOf({ rules = [], heldSeries = [], checks, ...rest }: Choices): Items {
  const items: Items = new Map(Object.entries(rest));
  for (const series of heldSeries) items.set(`heldSeries/${series}`, true);
  if (checks) for (const check of CHECKS) items.set(`checks/${check}`, checks.includes(check));
  for (const [index, rule] of rules.entries()) {
    let name = `rules/${JSON.stringify([rule.pattern, rule.language, rule.replacement])}`;
    // A rule that is given twice is applied twice.
    while (items.has(name)) name += '+';
    items.set(name, { rule, order: Date.now() + index } satisfies StoredRule);
  }
  return items;
}

const DEFAULT_ITEMS = itemsOf(DEFAULTS);

/** What an item amounts to when `value` is stored. Null is a choice that was taken back. */
export const effectOf = (name: string, value: unknown): unknown =>
  (isRule(name) ? (value as StoredRule | null)?.rule : value) ?? DEFAULT_ITEMS.get(name);

export async function readChoices(library: Library, pair: string): Promise<Choices> {
  const stored = await readSettings(library, `${CORPUS_KEYS.choices}${pair}/`);
  const items = [...stored].filter(([, value]) => value !== null);
  const membersOf = <Value>(list: string): [string, Value][] =>
    items.flatMap(([name, value]) => (name.startsWith(list) ? [[name.slice(list.length), value as Value]] : []));

  const rules = membersOf<StoredRule>('rules/').sort(([, a], [, b]) => a.order - b.order);
  const heldSeries = membersOf('heldSeries/').map(([series]) => series);
  const checks = CHECKS.filter((check) => effectOf(`checks/${check}`, stored.get(`checks/${check}`)));
  return {
    ...Object.fromEntries(items.filter(([name]) => !name.includes('/'))),
    ...(rules.length && { rules: rules.map(([, { rule }]) => rule) }),
    ...(heldSeries.length && { heldSeries }),
    ...(membersOf('checks/').length && { checks }),
  };
}

/** Stores only the items in which `changed` differs from `seen`, the choices that were on the person's screen. */
export const writeChoices = (library: Library, pair: string, changed: Choices, seen?: Choices): Promise<void> =>
  library.transaction(async () => {
    const former = seen ?? (await readChoices(library, pair));
    const [before, after] = [itemsOf(former), itemsOf({ ...former, ...changed })];
    for (const name of new Set([...before.keys(), ...after.keys()])) {
      if (!isEqual(effectOf(name, before.get(name)), effectOf(name, after.get(name))))
        await writeSetting(library, `${CORPUS_KEYS.choices}${pair}/${name}`, after.get(name) ?? null);
    }
  });

export const listPairsWithChoices = async (library: Library): Promise<Set<string>> =>
  new Set((await library.settings.keys(CORPUS_KEYS.choices)).map((key) => key.split('/')[2]));
