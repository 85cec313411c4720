// From the links between tokens to a list of words and their translations.
import { sum } from '../../base/collections';
import { isScrap, japaneseHeadword, japaneseStem } from '../../languages/words/japanese';
import { bySide, SIDES, type Pair } from '../../model/pair';
import { likenessOf } from './candidates';
import { sentencesByStem, type TokenColumn } from './column';
import { isAllOfSentence, joinNeighbours, textOf, type TokenSpan } from './joining';
import { UNLINKED, type Links } from './links';

export interface DictionaryEntry {
  readonly words: Pair<string>;
  /** How often the two were linked. */
  readonly count: number;
  /** From 0 to 1: how steadily each is translated by the other, discounted when they are rare. */
  readonly score: number;
  /** Some of the pairs that it was seen in, by their number in the corpus. */
  readonly seen: readonly number[];
}

const SEEN = 8;
/** A link that is made more often than this is looked at in an even sample, which bounds the memory that it takes. */
const MOST_EXAMINED = 5000;

interface Occurrence {
  readonly spans: Pair<TokenSpan>;
  /** How many it stands for: itself, the repeats of its pair, and those that the sample passes over. */
  readonly times: number;
}

/** The links between two stems. */
interface Bond {
  readonly stems: Pair<number>;
  readonly score: number;
  readonly occurrences: readonly Occurrence[];
}

/** Where one stem is linked to another: each time's sentence, and its token on side 0. */
interface Places {
  readonly sentences: number[];
  readonly tokens: number[];
}

function examine(target: TokenColumn, links: Links, { sentences, tokens }: Places, { times }: Demands): Occurrence[] {
  const step = Math.ceil(tokens.length / MOST_EXAMINED);
  return Array.from({ length: Math.ceil(tokens.length / step) }, (_, sampled) => {
    const at = sampled * step;
    const [sentence, token] = [sentences[at], tokens[at]];
    const spans = bySide((side) => {
      const from = side === 0 ? token : target.starts[sentence] + links[token];
      return { sentence, from, to: from + 1 };
    });
    return { spans, times: sum(sentences.slice(at, at + step).map((pair) => times?.[pair] ?? 1)) };
  });
}

function* bondsOf([source, target]: Pair<TokenColumn>, links: Links, demands: Demands): Generator<Bond> {
  const { starts, items } = sentencesByStem(source);
  for (let stem = 0; stem < source.stems.length; stem++) {
    const byPartner = new Map<number, Places>();
    for (let at = starts[stem]; at < starts[stem + 1]; at++) {
      const sentence = items[at];
      if (at > starts[stem] && sentence === items[at - 1]) continue;
      for (let token = source.starts[sentence]; token < source.starts[sentence + 1]; token++) {
        if (links[token] === UNLINKED || source.stemAt(token) !== stem) continue;
        const partner = target.stemAt(target.starts[sentence] + links[token]);
        let places = byPartner.get(partner);
        if (!places) byPartner.set(partner, (places = { sentences: [], tokens: [] }));
        places.sentences.push(sentence);
        places.tokens.push(token);
      }
    }
    for (const [partner, places] of byPartner) {
      const score = places.tokens.length / Math.sqrt((source.counts[stem] + 1) * (target.counts[partner] + 1));
      if (score < demands.leastScore) continue;
      yield { stems: [stem, partner], score, occurrences: examine(target, links, places, demands) };
    }
  }
}

/** Which tokens of each side are linked. */
type Linked = Pair<(token: number) => boolean>;

function linkedTokens([source, target]: Pair<TokenColumn>, links: Links): Linked {
  const linked = new Uint8Array(target.length);
  for (let sentence = 0; sentence < source.sentences; sentence++) {
    for (let token = source.starts[sentence]; token < source.starts[sentence + 1]; token++) {
      if (links[token] !== UNLINKED) linked[target.starts[sentence] + links[token]] = 1;
    }
  }
  return [(token) => links[token] !== UNLINKED, (token) => linked[token] === 1];
}

const bestFirst = (a: DictionaryEntry, b: DictionaryEntry): number => b.score - a.score || b.count - a.count;

/** The words of a link's occurrences, each widened over the neighbours that belong to it. */
function wordsOf(columns: Pair<TokenColumn>, occurrences: readonly Occurrence[], isLinked: Linked): Pair<string>[] {
  const first = occurrences[0].spans;
  // A lone character is seldom a word: it may be half of a name, whose other half has a link of its own.
  const isPart = SIDES.some((side) => textOf(columns[side], first[side]).length === 1);
  for (const side of SIDES) {
    const spans = occurrences.map((occurrence) => occurrence.spans[side]);
    joinNeighbours(columns[side], spans, (token) => isPart || !isLinked[side](token));
  }
  return occurrences.map(({ spans }) => bySide((side) => textOf(columns[side], spans[side])));
}

/** An entry in the making. `forms` counts the ways in which it was written. */
interface Tally {
  readonly forms: Map<string, number>;
  readonly seen: number[];
  score: number;
  count: number;
  /** How many different pairs hold it, or infinity once a single one has put it beyond doubt. */
  proofs: number;
}

/** The commonest form or, where that is an inflection, the one that a dictionary would list. */
function headwordsOf({ forms }: Tally, columns: Pair<TokenColumn>): Pair<string> {
  const ranked = [...forms].sort((a, b) => b[1] - a[1]);
  return bySide((side) => {
    const own = ranked.map(([form, count]) => [form.split('\t')[side], count] as const);
    return columns[side].language === 'ja' ? japaneseHeadword(own) : own[0][0];
  });
}

export interface Demands {
  readonly leastCount: number;
  readonly leastScore: number;
  /** By pair, how often the corpus holds it. Without this, once. */
  readonly times?: readonly number[];
}

/** The translations that meet the demands, best first. The inflections of a Japanese word make one entry. */
export function entriesOf(columns: Pair<TokenColumn>, links: Links, demands: Demands): DictionaryEntry[] {
  const { leastCount } = demands;
  const isLinked = linkedTokens(columns, links);
  const tallies = new Map<string, Tally>();
  const isWhole = ({ spans }: Occurrence): boolean =>
    SIDES.every((side) => isAllOfSentence(columns[side], spans[side]));

  for (const { stems, score, occurrences } of bondsOf(columns, links, demands)) {
    if (sum(occurrences.map(({ times }) => times)) < leastCount) continue;
    const written = wordsOf(columns, occurrences, isLinked);
    const isJoined = bySide((side) => occurrences.some(({ spans }) => spans[side].to - spans[side].from > 1));
    const isAlike = likenessOf(columns[0].stems[stems[0]], columns[1].stems[stems[1]]) === 1;
    occurrences.forEach((occurrence, at) => {
      const words = written[at];
      // A lone character that is mostly part of a word is a scrap of it here too.
      if (words.some((word, side) => isScrap(word) || (isJoined[side] && word.length === 1))) return;
      const key = words.map((word, side) => (columns[side].language === 'ja' ? japaneseStem(word) : word)).join('\t');
      const tally: Tally = tallies.get(key) ?? { forms: new Map(), seen: [], score, count: 0, proofs: 0 };
      tallies.set(key, tally);
      tally.forms.set(words.join('\t'), (tally.forms.get(words.join('\t')) ?? 0) + 1);
      tally.score = Math.max(tally.score, score);
      tally.count += occurrence.times;
      tally.proofs += isAlike || isWhole(occurrence) ? Infinity : 1;
      if (tally.seen.length < SEEN) tally.seen.push(occurrence.spans[0].sentence);
    });
  }
  return [...tallies.values()]
    .filter(({ count, proofs }) => Math.min(count, proofs) >= leastCount)
    .map((tally) => ({ words: headwordsOf(tally, columns), count: tally.count, score: tally.score, seen: tally.seen }))
    .sort(bestFirst);
}
