// What Chinese and Japanese lines mean, as far as it takes to tell a translation. docs/meaning.md has the method.
import type { Pair, Side } from '../model/pair';
import { Meaning } from './model';
import { LANGUAGES } from './ngrams';
import { VectorTable } from './table';
import networks from './weights/networks.json' with { type: 'json' };

export type { Judgement, Meaning } from './model';
export type { TextRange } from './parts';
export { dot, magnitude, similarity, sumEmbeddings, WIDTH, type Embedding } from './vectors';

const VECTORS = new URL('./weights/vectors.bin', import.meta.url);

/** Node reads the file when it is first needed. A browser cannot, and must fetch it beforehand. */
const fileSystem = globalThis.process?.getBuiltinModule('node:fs');

let table: VectorTable | undefined;
let fetching: Promise<void> | undefined;
/** By the side that Chinese is on. */
const models: Meaning[] = [];

function chineseSideOf(languages: Pair<string>): Side | undefined {
  const [chinese, japanese] = LANGUAGES.map((code) => languages.findIndex((tag) => tag.split('-')[0] === code));
  return chinese >= 0 && japanese >= 0 ? (chinese as Side) : undefined;
}

async function fetchVectors(): Promise<void> {
  const response = await fetch(VECTORS);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  table = new VectorTable(new Uint8Array(await response.arrayBuffer()));
}

/** Makes `meaningFor` usable on this thread. Given languages that have no model, it loads nothing. */
export async function loadMeaning(languages?: Pair<string>): Promise<void> {
  if (table || fileSystem || (languages && chineseSideOf(languages) === undefined)) return;
  await (fetching ??= fetchVectors().finally(() => (fetching = undefined)));
}

/** The model, with its sides in the order of `languages`. There is one only for Chinese with Japanese. */
export function meaningFor(languages: Pair<string>): Meaning | undefined {
  const chineseSide = chineseSideOf(languages);
  if (chineseSide === undefined) return undefined;
  if (!table && !fileSystem) throw new Error('The model of meaning is used before loadMeaning() has finished.');
  table ??= new VectorTable(fileSystem.readFileSync(VECTORS));
  return (models[chineseSide] ??= new Meaning(table, networks, chineseSide));
}
