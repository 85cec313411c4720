// A series with its films and sequels is one franchise. They are told by their titles, and by their characters.
import { addTo, groupBy, groupsOf } from '../../base/collections';
import { loadEach, type SpilledBatch } from '../build/spill';

/** Gives the franchise of a series, as the name of one of its series. */
export type FranchiseOf = (series: string) => string;

const SEQUEL_MARKS =
  /[剧劇][场場]版|映画|第.{1,2}[季期部]|\b(?:gekijou?ban|eiga|the|movie|film|ova|oad|season|s?\d+(?:st|nd|rd|th)?|ii+|iv)\b/g;
const WORDS = /[a-z\d]+|\p{L}/gu;
/** In Latin letters, of which a character is worth two: of a title that starts another, and of a start that two share. */
const SHORTEST = { title: 3, start: 10 };

const wordsOf = (title: string): string[] =>
  title.normalize('NFKC').toLowerCase().replace(SEQUEL_MARKS, ' ').match(WORDS) ?? [];

const lengthOf = (words: readonly string[]): number => words.join('').replace(/[^a-z\d]/g, '..').length;

function areAlike(a: readonly string[], b: readonly string[]): boolean {
  const differsAt = a.findIndex((word, at) => word !== b[at]);
  const shared = differsAt < 0 ? a : a.slice(0, differsAt);
  if (shared.length === Math.min(a.length, b.length)) return lengthOf(shared) >= SHORTEST.title;
  // Short words are particles, as in "Shingeki no".
  const telling = shared.filter((word) => !/^[a-z]{1,2}$/.test(word));
  return telling.length > 1 && lengthOf(telling) >= SHORTEST.start;
}

/** A name in Japanese, told by its honorific. After お or ご it is a word such as "mother". */
const NAME = /(?<![おご\p{sc=Han}ァ-ー])([\p{sc=Han}ァ-ー]{1,8}?)(?:さん|ちゃん|くん|君|先輩|様|さま)/gu;
/** Words for anyone, such as "everyone" and "sister", that take an honorific too. */
const NO_NAME = /^(?:[皆貴父母兄姉妹爺婆奥嬢坊姫王神客赤子ー]|旦那|王子|叔[父母]|親御)$/;
/** Foreign names and a story's own terms take no honorific. */
const TERM = /[ァ-ー]{3,}/g;
const EPISODES_READ = 6;
/** A cast is a series' commonest names. Sharing this many is no accident, unless many series have them. */
const CAST = { size: 12, fewestMentions: 3, shared: 3, mostSeries: 12 };

interface Vocabulary {
  readonly cast: readonly string[];
  readonly terms: readonly string[];
}

function commonestOf(words: readonly string[]): string[] {
  const often = groupsOf(words, (word) => word)
    .filter(({ length }) => length >= CAST.fewestMentions)
    .sort((a, b) => b.length - a.length);
  // Copied, since a slice of a text keeps the whole text in memory.
  return structuredClone(often.slice(0, CAST.size).map(([word]) => word));
}

async function readVocabulary(batches: readonly SpilledBatch[]): Promise<Vocabulary> {
  const inOrder = batches.toSorted((a, b) => a.head.episode.localeCompare(b.head.episode, 'en'));
  const step = Math.ceil(inOrder.length / EPISODES_READ);
  const [names, terms]: string[][] = [[], []];
  for await (const [{ size }, { textsAt }] of loadEach(inOrder.filter((_, at) => at % step === 0)))
    for (let at = 0; at < size; at++)
      for (const text of textsAt(at)) {
        for (const term of text.match(TERM) ?? []) terms.push(term);
        if (/さん|ちゃん|くん|君|先輩|様|さま/.test(text)) for (const [, name] of text.matchAll(NAME)) names.push(name);
      }
  return { cast: commonestOf(names.filter((name) => !NO_NAME.test(name))), terms: commonestOf(terms) };
}

type Vocabularies = ReadonlyMap<string, Vocabulary>;

/** Titles that have only their first word in common must have terms in common too. */
function* alikeByTitle(vocabularies: Vocabularies): Generator<readonly [string, string]> {
  const titled = Array.from(vocabularies, ([series, { terms }]) => ({ series, terms, words: wordsOf(series) }));
  for (const group of groupBy(titled, ({ words }) => words[0]).values())
    for (const [at, a] of group.entries())
      for (const b of group.slice(0, at))
        if (areAlike(a.words, b.words) || a.terms.filter((term) => b.terms.includes(term)).length >= CAST.shared)
          yield [a.series, b.series];
}

function* alikeByCast(vocabularies: Vocabularies): Generator<readonly [string, string]> {
  const byName = new Map<string, string[]>();
  for (const [series, { cast }] of vocabularies) for (const name of cast) addTo(byName, name, series);
  for (const [series, { cast }] of vocabularies) {
    const sharing = cast.map((name) => byName.get(name)!).filter(({ length }) => length <= CAST.mostSeries);
    for (const [other, { length }] of groupBy(sharing.flat(), (one) => one))
      if (length >= CAST.shared) yield [series, other];
  }
}

export async function findFranchises(batches: readonly SpilledBatch[]): Promise<FranchiseOf> {
  const bySeries = groupBy(batches, ({ head }) => head.series);
  const vocabularies = new Map<string, Vocabulary>();
  for (const [series, own] of bySeries.size > 1 ? bySeries : [])
    vocabularies.set(series, await readVocabulary(own.filter(({ head }) => !head.isTable)));

  const joinedTo = new Map<string, string>();
  const rootOf = (series: string): string => (joinedTo.has(series) ? rootOf(joinedTo.get(series)!) : series);
  for (const alike of [...alikeByTitle(vocabularies), ...alikeByCast(vocabularies)]) {
    const [first, second] = alike.map(rootOf).sort();
    if (first !== second) joinedTo.set(second, first);
  }
  return rootOf;
}
