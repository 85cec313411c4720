import type { TextPair } from '../formats/training/lines';
import type { Episode } from '../model/episode';
import { bySide, type Pair } from '../model/pair';
import { isDoubtful, type Row } from '../model/row';
import { cellText, oneLine } from '../model/text';

/** Rows that give no pair, by cause. */
export type LeftOut = Record<'doubtful' | 'unpaired' | 'dropped', number>;

export function addLeftOut(total: LeftOut, more: LeftOut): void {
  for (const cause of ['doubtful', 'unpaired', 'dropped'] as const) total[cause] += more[cause];
}

export interface EpisodePairs {
  readonly pairs: TextPair[];
  readonly leftOut: LeftOut;
}

function equivalentOf({ equivalent }: Row, texts: Pair<string>): Pair<string> | undefined {
  const text = equivalent && oneLine(equivalent.text);
  if (!equivalent || !text || text === texts[equivalent.side]) return undefined;
  return bySide((side) => (side === equivalent.side ? text : texts[side]));
}

/** An episode's confirmed, edited and confident pairs in order, and its doubtful ones if asked for. */
export function pairsOf({ tracks, rows }: Pick<Episode, 'tracks' | 'rows'>, { doubtful = false } = {}): EpisodePairs {
  const pairs: TextPair[] = [];
  const leftOut = { doubtful: 0, unpaired: 0, dropped: 0 };
  rows.forEach((row, index) => {
    const texts = bySide((side) => cellText(tracks, row.cells[side]));
    if (row.state.is === 'dropped') leftOut.dropped++;
    else if (!texts[0] || !texts[1]) leftOut.unpaired++;
    else if (isDoubtful(row) && !doubtful) leftOut.doubtful++;
    else {
      const checked = row.state.is !== 'suggested' && !isDoubtful(row);
      pairs.push({ texts, row: index, checked, equivalent: equivalentOf(row, texts) });
    }
  });
  return { pairs, leftOut };
}
