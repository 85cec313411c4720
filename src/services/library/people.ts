// A person is an id that their browser made. One who has worked in two browsers has two, and one is an alias of the other.
import type { Library } from '.';
import { foldText } from '../../base/text';
import { oneLine } from '../../model/text';
import { peopleIn } from '../../review/round/parts';
import { HEAD } from '../../review/round/stamped';
import { listPartKeys, listRoundIds, readPart } from '../review/parts';
import { readLocal, writeLocal } from './local';
import { ALIAS, mergeSettings, OWNER, PERSON, readSetting, readSettings, writeSetting } from './settings';

/** The owners of the whole libraries that were restored here before this browser's person had done any work. */
const FORMER_OWNERS = 'people/former-owners';

export interface Person {
  readonly id: string;
  readonly name: string;
}

/** Gives a function from any of a person's ids to the one that they go by. */
export async function readIdentities(library: Library): Promise<(id: string) => string> {
  const aliases = await readSettings<string | null>(library, ALIAS);
  return (id) => {
    const chain: string[] = [];
    let next: string | null | undefined = id;
    for (; next && !chain.includes(next); next = aliases.get(next)) chain.push(next);
    // Two browsers may each have carried on as the other.
    return next ? chain.slice(chain.indexOf(next)).sort()[0] : chain.at(-1)!;
  };
}

export async function listAliases(library: Library, id: string): Promise<string[]> {
  const identify = await readIdentities(library);
  const aliases = [...(await readSettings(library, ALIAS)).keys()];
  return aliases.filter((alias) => alias !== id && identify(alias) === id);
}

/** Takes a person's own word, given at `at`, on the id that they go by and the others that they have had. */
export async function takeAliases(library: Library, id: string, aliases: readonly string[], at: number): Promise<void> {
  const told = aliases.map((alias) => ({ key: ALIAS + alias, value: id, at }));
  const withdrawn = (await library.settings.has(ALIAS + id)) ? [{ key: ALIAS + id, value: null, at }] : [];
  await mergeSettings(library, [...told, ...withdrawn]);
}

/** Everyone who has given a verdict or an answer, but for reviewers who are known only from their answers files. */
async function listWorkers(library: Library): Promise<string[]> {
  const ids = (await library.listings.values()).flatMap(({ people = {} }) => Object.keys(people));
  for (const round of await listRoundIds(library)) {
    const head = (await readPart(library, round, HEAD))?.entries ?? {};
    ids.push(...peopleIn(await listPartKeys(library, round)).filter((id) => !(`name/${id}` in head)));
  }
  return ids;
}

/** Those whom someone at this browser could be. */
export async function listPeople(library: Library): Promise<string[]> {
  const named = [...(await readSettings<string>(library, PERSON))].flatMap(([id, name]) => (name ? id : []));
  return [...new Set([...named, ...(await listWorkers(library))].map(await readIdentities(library)))];
}

export const isSameName = (a: string, b: string): boolean => foldText(oneLine(a)) === foldText(oneLine(b));

export interface Recognised extends Person {
  /** Otherwise the person has to be asked. */
  readonly isSure: boolean;
}

export async function personOf(library: Library, id: string): Promise<Person> {
  return { id, name: (await readSetting<string>(library, PERSON + id)) ?? '' };
}

/** Someone else who has the name that `me` gave. It is surely the same person if they brought that one's library here. */
export async function findNamesake(library: Library, me: Person): Promise<Recognised | undefined> {
  if (!me.name.trim()) return undefined;
  const others = (await listPeople(library)).filter((id) => id !== me.id);
  const owners = (await readLocal<string[]>(library, FORMER_OWNERS)) ?? [];
  const namesakes = (await Promise.all(others.map((id) => personOf(library, id))))
    .filter(({ name }) => isSameName(name, me.name))
    .map((person) => ({ ...person, isSure: owners.includes(person.id) }));
  return namesakes.find(({ isSure }) => isSure) ?? namesakes.at(0);
}

/** Who `me` may be, having restored a whole library. Backups of earlier releases do not always say whose it was. */
export async function recogniseOwner(
  library: Library,
  me: Person,
  told?: string,
): Promise<Recognised | 'anyone' | undefined> {
  const identify = await readIdentities(library);
  const isNew = !(await listWorkers(library)).map(identify).includes(me.id);
  const others = (await listPeople(library)).filter((id) => id !== me.id);
  const id = told ? identify(told) : others.length === 1 ? others[0] : undefined;
  if (id === me.id) return undefined;
  if (id === undefined) return (await findNamesake(library, me)) ?? (isNew && others.length ? 'anyone' : undefined);

  const owner = await personOf(library, id);
  if (isNew)
    await writeLocal(library, FORMER_OWNERS, [id, ...((await readLocal<string[]>(library, FORMER_OWNERS)) ?? [])]);
  if (owner.name && me.name.trim()) return isSameName(owner.name, me.name) ? { ...owner, isSure: isNew } : undefined;
  return isNew || !owner.name ? { ...owner, isSure: false } : undefined;
}

/** Makes one person of `me` and the one with this id, and gives that person. No work is rewritten. */
export const becomePerson = (library: Library, me: Person, id: string): Promise<Person> =>
  library.transaction(async () => {
    const name = (await personOf(library, id)).name || me.name.trim();
    await writeSetting(library, ALIAS + me.id, id);
    await writeSetting(library, OWNER, id);
    // A hand-out carries names, and no aliases.
    if (name) for (const own of [id, me.id]) await writeSetting(library, PERSON + own, name);
    return { id, name };
  });

/** Undoes `becomePerson`, given the two as they were before. */
export const partPeople = (library: Library, me: Person, other: Person): Promise<void> =>
  library.transaction(async () => {
    await writeSetting(library, ALIAS + me.id, null);
    await writeSetting(library, OWNER, me.id);
    for (const { id, name } of [me, other]) await writeSetting(library, PERSON + id, name.trim());
  });
