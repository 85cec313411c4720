// What a person gave a library to learn from.
import { isEqual } from '../../base/equal';
import type { Lessons } from '../../learning';
import type { Pair } from '../../model/pair';
import {
  distinctTerms,
  readGivenPairs,
  readGlossary,
  writeGivenPairs,
  writeGlossary,
} from '../dictionary/translations';
import type { Library } from '../library';

export const readGiven = async (library: Library, languages: Pair<string>): Promise<Required<Lessons>> => ({
  pairs: await readGivenPairs(library, languages),
  glossary: await readGlossary(library, languages),
});

/** Terms join the glossary, and pairs take the place of those given before. Aligning again then knows as much. */
export async function storeGiven(
  library: Library,
  languages: Pair<string>,
  sources: readonly Lessons[],
): Promise<void> {
  const held = await readGiven(library, languages);
  const pairs = sources.flatMap((source) => source.pairs ?? []);
  const glossary = distinctTerms([held, ...sources].flatMap((source) => source.glossary ?? []));
  if (pairs.length && !isEqual(pairs, held.pairs)) await writeGivenPairs(library, languages, pairs);
  if (glossary.length > held.glossary.length) await writeGlossary(library, languages, glossary);
}
