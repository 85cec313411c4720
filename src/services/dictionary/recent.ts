// Texts gain from the user's corpus even if nobody has built a dictionary, or built it since the last confirmations.
import type { Translations } from '../../align/words/known';
import { languagePairOf } from '../../corpus/batch';
import { Lexicon } from '../../dictionary';
import { surest } from '../../dictionary/dictionary';
import type { Pair } from '../../model/pair';
import { pairCount, type Summary } from '../../model/summary';
import { batchesOf } from '../corpus/batches';
import type { Library } from '../library';
import { listEpisodes } from '../library/listings';
import { knownTranslations, writeLearned } from './translations';

/** These take a few tenths of a second. */
const MOST_PAIRS = 4000;

const lastDecided = ({ days }: Summary): string => Object.keys(days).sort().at(-1) ?? '';

/** The known translations, after learning from the episodes that were last worked on. */
export async function withRecentWork(library: Library, languages: Pair<string>): Promise<Translations> {
  const listings = (await listEpisodes(library))
    .filter((listing) => languagePairOf(listing.languages) === languagePairOf(languages) && pairCount(listing))
    .sort((a, b) => lastDecided(b).localeCompare(lastDecided(a)));
  const lexicon = new Lexicon(languages);
  for (const { id } of listings) {
    if (lexicon.size === MOST_PAIRS) break;
    for await (const { pairs } of batchesOf(library, [id], languages, {}))
      lexicon.add(pairs.slice(0, MOST_PAIRS - lexicon.size));
  }
  await writeLearned(library, 'recent', languages, surest(lexicon.entries()));
  return knownTranslations(library, languages);
}
