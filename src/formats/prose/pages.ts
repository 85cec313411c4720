// What a text that was copied from printed pages has between them.
import { groupBy } from '../../base/collections';

const NUMBER = '[\\d０-９]{1,4}';
const PAGE_NUMBER = new RegExp(
  `^(?:[-‐–—―－─·・] ?${NUMBER} ?[-‐–—―－─·・]|第 ?${NUMBER} ?[页頁](?:[ ，,/]*共 ?${NUMBER} ?[页頁])?|` +
    `${NUMBER} ?(?:ページ|[页頁])|(?:page|p\\.) ?${NUMBER}(?: ?(?:of|/) ?${NUMBER})?)$`,
  'i',
);
const BARE_NUMBER = new RegExp(`^${NUMBER}(?: ?/ ?${NUMBER})?$`);
/** Numbers that stand closer than this, in lines, count the items of a list. */
const SHORTEST_PAGE = 4;
const LEAST_HEADS = 3;

/** Bare numbers may be those of chapters, so they must count upwards, and one must interrupt a sentence. */
function bareNumbers(lines: readonly string[], breaksOff: (line: string) => boolean): number[] {
  const found = [...lines.keys()].filter((at) => BARE_NUMBER.test(lines[at]));
  const valueAt = (at: number) => parseInt(lines[at]?.normalize('NFKC'));
  const follows = (a: number, b: number) => valueAt(b) === valueAt(a) + 1 && b - a >= SHORTEST_PAGE;
  const counting = found.filter((at, nth) => follows(found[nth - 1], at) || follows(at, found[nth + 1]));
  return counting.some((at) => breaksOff(lines[beside(lines, at, -1)] ?? '')) ? counting : [];
}

/** The place of the nearest line with text, before or after. */
function beside(lines: readonly string[], at: number, step: -1 | 1): number {
  do at += step;
  while (lines[at] === '');
  return at;
}

/** The places of page numbers, and of the running heads that come with them again and again. */
export function pageFurniture(lines: readonly string[], breaksOff: (line: string) => boolean): Set<number> {
  const numbers = [...[...lines.keys()].filter((at) => PAGE_NUMBER.test(lines[at])), ...bareNumbers(lines, breaksOff)];
  const neighbours = new Set(numbers.flatMap((at) => [beside(lines, at, -1), beside(lines, at, 1)]));
  const alike = groupBy([...neighbours], (at) => lines[at]);
  const heads = [...alike].filter(([line, places]) => places.length >= LEAST_HEADS && !/[。.」”]$/.test(line));
  return new Set([...numbers, ...heads.flatMap(([, places]) => places)]);
}
