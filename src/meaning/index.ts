// What lines mean, as far as it takes to tell a translation. docs/meaning.md has the method.
import { linksIn, type Learned } from '../learning';
import type { Pair, Side } from '../model/pair';
import { Asset } from './asset';
import { Glosses } from './glosses';
import { Meaning } from './model';
import { VectorTable } from './table';
import networks from './weights/networks.json' with { type: 'json' };

export type { Glosses } from './glosses';
export type { Judgement, Meaning } from './model';
export type { TextRange } from './parts';
export { dot, magnitude, similarity, sumEmbeddings, WIDTH, type Embedding } from './vectors';

const vectors = new Asset(new URL('./weights/vectors.bin', import.meta.url), (bytes) => new VectorTable(bytes));
const glosses = new Asset(new URL('./weights/glosses.bin', import.meta.url), (bytes) => new Glosses(bytes));

/** The side that Chinese is on, if the other has the given language. */
export function chineseSideOf(languages: Pair<string>, other: string): Side | undefined {
  const [first, second] = languages.map((tag) => tag.split('-')[0]);
  if (first === 'zh' && second === other) return 0;
  return first === other && second === 'zh' ? 1 : undefined;
}

/** Makes `meaningFor` and `glossesFor` usable for these languages on this thread. */
export async function loadMeaning(languages: Pair<string>): Promise<void> {
  if (chineseSideOf(languages, 'ja') !== undefined) await vectors.load();
  if (chineseSideOf(languages, 'en') !== undefined) await glosses.load();
}

const NOTHING = {};
/** By what was learned, and then by the side that Chinese is on. */
const models = new WeakMap<object, Meaning[]>();

/**
 * The model, with its sides in the order of `languages`. There is one only for Chinese with Japanese.
 * In a pair, it takes words that are `known` to translate each other as alike.
 */
export function meaningFor(languages: Pair<string>, known?: Learned): Meaning | undefined {
  const chineseSide = chineseSideOf(languages, 'ja');
  if (chineseSide === undefined) return undefined;
  if (!models.has(known ?? NOTHING)) models.set(known ?? NOTHING, []);
  const findLinks = known && ((texts: Pair<string>) => linksIn(known, languages, texts));
  return (models.get(known ?? NOTHING)![chineseSide] ??= new Meaning(vectors.get(), networks, chineseSide, findLinks));
}

/** There are glosses only for Chinese with English. */
export const glossesFor = (languages: Pair<string>): Glosses | undefined =>
  chineseSideOf(languages, 'en') === undefined ? undefined : glosses.get();
