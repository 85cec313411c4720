// An item of releases 0.1 and 0.2 has no bookmarks, so its rows are found by their text.
import { addTo } from '../../base/collections';
import { isDropped, type Row } from '../../model/row';
import { joinTexts, LONGEST, type Sentence } from '../../sentences';

/** The runs of rows whose `texts` make `sentence`, wherever the joints now are. A run may pass over a few rows. */
function findRuns(texts: readonly string[], sentence: string): number[][] {
  const runs: number[][] = [];
  for (const [first, start] of texts.entries()) {
    if (!start || !sentence.startsWith(start)) continue;
    const run = [first];
    let read = start;
    for (let at = first + 1; at < texts.length && at - run.at(-1)! <= LONGEST.rows && read !== sentence; at++) {
      const longer = joinTexts([read, texts[at]]);
      if (longer === read || !sentence.startsWith(longer)) continue;
      run.push(at);
      read = longer;
    }
    if (read === sentence) runs.push(run);
  }
  return runs;
}

/** Rows that read as an item's source. They may no longer make one pair. */
export interface Copy {
  readonly indexes: readonly number[];
  readonly isOnePair: boolean;
}

/** `sources` are the rows', and empty for a dropped one. */
export function finderByText(
  rows: readonly Row[],
  sources: readonly string[],
  pairs: readonly Sentence[],
): (source: string) => Copy[] {
  const bySource = new Map<string, number[][]>();
  for (const pair of pairs) {
    const indexes = pair.rows.filter((index) => !isDropped(rows[index]));
    if (indexes.length) addTo(bySource, joinTexts(indexes.map((index) => sources[index])), indexes);
  }
  return (source) =>
    (bySource.get(source) ?? findRuns(sources, source)).map((indexes) => ({
      indexes,
      isOnePair: bySource.has(source),
    }));
}
