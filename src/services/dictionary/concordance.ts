import type { DictionaryEntry } from '../../align/words/entries';
import { examplesIn, type Dictionary, type UsageExample } from '../../dictionary/dictionary';
import type { Episode } from '../../model/episode';
import type { Library } from '../library';
import { findEpisode, noteDamage } from '../library/episodes';

export interface ConcordanceLine extends UsageExample {
  readonly episode: Pick<Episode, 'series' | 'name'>;
}

/** Up to `most` different pairs that hold an entry, as the library has them now. */
export async function findConcordance(
  library: Library,
  { episodes, languages }: Dictionary,
  { words, seen }: DictionaryEntry,
  most: number,
): Promise<ConcordanceLine[]> {
  const found = new Map<string, ConcordanceLine>();
  for (const id of seen.map((at) => episodes[at])) {
    const episode = await findEpisode(library, id).catch((error) => noteDamage(library, id, error));
    if (!episode) continue;
    const { series, name } = episode;
    for (const example of examplesIn(episode, words, languages)) {
      const key = example.texts.join('\t');
      if (!found.has(key)) found.set(key, { ...example, episode: { series, name } });
    }
    if (found.size >= most) break;
  }
  return [...found.values()].slice(0, most);
}
