// In a spreadsheet, one cell too many or too few puts every row below it beside its neighbour's translation.
import { partitionPoint } from '../base/search';
import { similarity, type Meaning } from '../meaning';
import { bySide, type Pair } from '../model/pair';
import type { CellSources, Slip } from '../model/slip';
import { bandedLattice } from './lattice/banded';
import { isPair } from './lattice/lattice';
import { bestPath } from './lattice/search';

/** The most rows by which a column may have slipped. */
const FARTHEST = 8;
/** Scores are in cosines, of which a translation has about 0.75 and its neighbour 0.15. */
const LEFT_OVER = -0.3;
/** Two cells that share a row are left so, unless several rows on end gain by parting. */
const SAME_ROW = 0.15;
/** A slip has this many pairs at least, and this share of them come out as translations. */
const [FEWEST_PAIRS, MENDED_SHARE] = [3, 0.65];

/** The best grouping of cells, in order. */
function pairCells(texts: readonly Pair<string>[], meaning: Meaning): CellSources[] {
  const places = bySide((side) => [...texts.keys()].filter((row) => texts[row][side]));
  const embeddings = bySide((side) => places[side].map((row) => meaning.embed(texts[row][side], side)));
  const cellsBefore = (row: number) => partitionPoint(places[1].length, (cell) => places[1][cell] < row);
  const lattice = bandedLattice(
    {
      low: [-Infinity, ...places[0]].map((row) => cellsBefore(row - FARTHEST)),
      high: [...places[0], Infinity].map((row) => cellsBefore(row + FARTHEST + 1)),
    },
    { shapes: [[1, 1]], describe() {} },
  );
  const scores = Float64Array.from({ length: lattice.groups }, (_, group) => {
    const items = lattice.itemsOf(group);
    if (!isPair(items)) return LEFT_OVER;
    const [[i], [j]] = items;
    return similarity(embeddings[0][i], embeddings[1][j]) + (places[0][i] === places[1][j] ? SAME_ROW : 0);
  });
  return bestPath(lattice, scores).map((group) => bySide((side) => places[side][lattice.itemsOf(group)[side][0]]));
}

function slipsInRun(texts: readonly Pair<string>[], meaning: Meaning): Slip[] {
  const passages: CellSources[][] = [[]];
  for (const sources of pairCells(texts, meaning)) {
    if (sources[0] === sources[1]) passages.push([]);
    else passages.at(-1)!.push(sources);
  }
  return passages.flatMap((passage) => {
    const pairs = passage.filter((sources) => !sources.includes(undefined));
    const isMended = ([a, b]: CellSources) => meaning.judge([texts[a!][0], texts[b!][1]]).unrelated < 0.5;
    if (pairs.length < FEWEST_PAIRS || pairs.filter(isMended).length < MENDED_SHARE * pairs.length) return [];
    const rows = passage.flat().filter((row) => row !== undefined);
    const at = Math.min(...rows);
    return [{ at, count: Math.max(...rows) + 1 - at, rows: passage }];
  });
}

/** `table` has each row's cells, of which one may be empty. Nothing moves into or across a row that is left undefined. */
export function findSlips(table: readonly (Pair<string> | undefined)[], meaning: Meaning): Slip[] {
  const slips: Slip[] = [];
  for (let first = 0, end; first < table.length; first = end + 1) {
    end = first;
    while (table[end]) end++;
    if (end - first < FEWEST_PAIRS) continue;
    for (const { at, count, rows } of slipsInRun(table.slice(first, end) as Pair<string>[], meaning)) {
      const inTable = rows.map((sources) =>
        bySide((side) => (sources[side] === undefined ? undefined : first + sources[side])),
      );
      slips.push({ at: first + at, count, rows: inTable });
    }
  }
  return slips;
}
