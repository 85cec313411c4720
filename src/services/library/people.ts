import type { Library } from '.';
import { PERSON, readSettings } from './settings';

/** The ids of everyone who has given a name or a verdict. */
export async function listPeople(library: Library): Promise<string[]> {
  const named = (await readSettings(library, PERSON)).keys();
  const deciding = (await library.listings.values()).flatMap(({ people = {} }) => Object.keys(people));
  return [...new Set([...named, ...deciding])];
}
