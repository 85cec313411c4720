// Whether each of a batch's pairs is a translation. The batch teaches its own words, and no pair vouches for itself.
import { Bitext, learn, linksIn, Translator, wordsOf, type Learned } from '../learning';
import type { Meaning } from '../meaning';
import type { Measures } from '../meaning/model';
import { bySide, type Pair } from '../model/pair';

type Pairs = readonly Pair<string>[];

/** A name and its translation stand together in so many different pairs, and in this share of those that have either. */
const NAME = { pairs: 3, share: 0.5 };

/** A few unclear pairs also link words by chance, which the rest of the batch gives away. */
function isName(pairs: Pairs, name: Pair<string>): boolean {
  const either = pairs.filter(([a, b]) => a.includes(name[0]) || b.includes(name[1]));
  const both = either.filter(([a, b]) => a.includes(name[0]) && b.includes(name[1]));
  return both.length >= NAME.share * either.length && new Set(both.map(([a]) => a)).size >= NAME.pairs;
}

/** What `measure` says of each pair. It looks again at those whose log odds are below `clear`, with their names spelled out. */
export function withNames<Measured extends Pick<Measures, 'related'>>(
  meaning: Meaning,
  languages: Pair<string>,
  pairs: Pairs,
  measure: (texts: Pair<string>) => Measured,
  clear: number,
  known?: Learned,
): Measured[] {
  const measured = pairs.map(measure);
  const unclear = [...pairs.keys()].filter((at) => measured[at].related < clear);
  const learned = learn(languages, { pairs: unclear.map((at) => pairs[at]) });
  const verdicts = new Map<string, boolean>();
  function isKnownName(name: Pair<string>): boolean {
    const key = name.join('\t');
    if (!verdicts.has(key)) verdicts.set(key, isName(pairs, name));
    return verdicts.get(key)!;
  }
  for (const at of unclear) {
    const texts = pairs[at];
    const names = linksIn(learned, languages, texts).filter((link) => isKnownName(wordsOf(link, texts)));
    const spelled = meaning.spelledOut(texts, known ? [...linksIn(known, languages, texts), ...names] : names);
    const again = spelled === texts ? undefined : measure(spelled);
    if (again && again.related > measured[at].related) measured[at] = again;
  }
  return measured;
}

/** The log odds, for languages that have no model of meaning. They are 0 where too little is known. */
export function learnedRelatedness(languages: Pair<string>, pairs: Pairs, known?: Learned): number[] {
  const texts = bySide((side) => pairs.map((pair) => pair[side]));
  const translator = new Translator(
    new Bitext(languages, texts, known),
    pairs.map(([a, b]) => [[a], [b]]),
  );
  return translator.judge(texts);
}
