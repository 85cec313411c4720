// True pairs, and the ways in which subtitles and spreadsheets get them wrong.
import { shuffled, type Random } from '../../../src/base/random';
import type { Judgement } from '../../../src/meaning';
import type { VectorTable } from '../../../src/meaning/table';
import { dot, magnitude, WIDTH } from '../../../src/meaning/vectors';
import { bySide, SIDES, type Pair, type Side } from '../../../src/model/pair';
import type { Episode } from './pairs';

/** A `lookalike` is the wrong pair that mining would find: a line with the nearest of many strangers. */
export type Label = keyof Judgement | 'lookalike';

export interface Example {
  readonly texts: Pair<string>;
  readonly label: Label;
}

/** A line with fewer Chinese letters is often an interjection, and a pair is no worse for having or lacking it. */
const LEAST_CONTENT = 3;
/** How often a text is several lines, and how often its spaces and question marks are removed, as some groups do. */
const [JOINED, BARE] = [0.2, 0.15];
/** The lines that an example may draw on, from its first. */
const WINDOW = 8;

const hasContent = ([chinese]: Pair<string>): boolean => chinese.replace(/\P{L}/gu, '').length >= LEAST_CONTENT;

/** A complete, a partial and an unrelated example from the start of `lines`, as far as they allow. */
function* examplesFrom(lines: readonly Pair<string>[], random: Random): Generator<Example> {
  const below = (limit: number) => Math.floor(random() * limit);
  const drawCount = () => (random() < JOINED ? 2 + Number(random() < JOINED) : 1);
  function textOf(side: Side, from: number, to: number): string {
    const text = lines
      .slice(from, to)
      .map((texts) => texts[side])
      .join(' ');
    return random() < BARE ? text.replace(/[\s?？]/g, '') : text;
  }
  const side = SIDES[below(2)];
  const pairOf = (own: Pair<number>, other: Pair<number>) => bySide((at) => textOf(at, ...(at === side ? own : other)));

  const count = drawCount();
  yield { texts: pairOf([0, count], [0, count]), label: 'complete' };

  const rivalAt = count + (random() < 0.7 ? 0 : below(3));
  const rivalCount = Math.min(WINDOW - rivalAt, random() < 0.7 ? count : drawCount());
  if (lines[0].every((text, at) => text !== lines[rivalAt][at])) {
    yield { texts: pairOf([0, count], [rivalAt, rivalAt + rivalCount]), label: 'unrelated' };
  }

  if (!hasContent(lines[0]) || !hasContent(lines[count + 1])) return;
  const [core, withHead, withTail]: Pair<number>[] = [
    [1, count + 1],
    [0, count + 1],
    [1, count + 2],
  ];
  const kind = random();
  const texts = kind < 0.1 ? pairOf(withHead, withTail) : pairOf(core, kind < 0.55 ? withHead : withTail);
  yield { texts, label: 'partial' };
}

/** Where both sides have as many clauses, one side without its first or last. */
function withoutClause(texts: Pair<string>, random: Random): Example[] {
  const clauses = bySide((side) => texts[side].split(' '));
  if (clauses[0].length < 2 || clauses[0].length !== clauses[1].length) return [];
  const [side, dropped] = [Number(random() < 0.5), random() < 0.5 ? 0 : clauses[0].length - 1];
  if (!hasContent(bySide((at) => clauses[at][dropped]))) return [];
  const shortened = clauses[side].toSpliced(dropped, 1).join(' ');
  return [{ texts: bySide((at) => (at === side ? shortened : texts[at])), label: 'partial' }];
}

export const examplesOf = (episodes: readonly Episode[], random: Random): Example[] =>
  episodes.flatMap(({ pairs }) =>
    pairs
      .slice(0, -WINDOW)
      .flatMap((texts, at) => [...examplesFrom(pairs.slice(at, at + WINDOW), random), ...withoutClause(texts, random)]),
  );

/** The strangers among which a lookalike is sought. */
const CROWD = 700;

export function lookalikesOf(episodes: readonly Episode[], table: VectorTable, random: Random): Example[] {
  const pairs = shuffled(
    episodes.flatMap((episode) => episode.pairs),
    random,
  );
  const ngrams = table.newNgrams();
  const embeddings = bySide((side) =>
    pairs.map((texts) => {
      const embedding = table.embed(ngrams.read(texts[side], side), new Float32Array(WIDTH));
      const length = magnitude(embedding) || 1;
      return embedding.map((value) => value / length);
    }),
  );
  return pairs.map((texts, own) => {
    const side = own % 2;
    let [nearest, best] = [texts, -Infinity];
    for (let step = 1; step <= CROWD; step++) {
      const other = (own + step) % pairs.length;
      const cosine = dot(embeddings[side][own], 0, embeddings[1 - side][other], 0);
      if (cosine > best && pairs[other].every((text, at) => text !== texts[at]))
        [nearest, best] = [pairs[other], cosine];
    }
    return { texts: bySide((at) => (at === side ? texts : nearest)[at]), label: 'lookalike' };
  });
}
