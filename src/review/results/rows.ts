// Items meet the library's rows by their text, so a round outlives merging, re-aligning and restoring.
import { addTo } from '../../base/collections';
import type { Patch } from '../../model/change';
import type { Episode } from '../../model/episode';
import { bySide, otherSide, type Side } from '../../model/pair';
import type { Piece, Row, Signature, Writing } from '../../model/row';
import { cellText, rewriteCell } from '../../model/text';
import type { Item, Outline, Ruling } from '../round/round';
import { WORKFLOWS } from '../round/workflows';

/** What an episode's rows with an item's source say now. */
export interface Finding {
  /** One of them is as it was drawn. */
  readonly isSame: boolean;
  /** The corrections or equivalents that the others carry. */
  readonly written: readonly string[];
}

export const UNTOUCHED: Finding = { isSame: true, written: [] };

/**
 * Where an item's pair stands in the library. applied: it carries the text that the lead accepted. same: as it was
 * drawn. taken: it has an equivalent from elsewhere. changed: no row reads so any more.
 */
export type Standing = 'applied' | 'same' | 'taken' | 'changed';

export function standingOf(findings: readonly Finding[], ruling: Ruling, { workflow }: Outline): Standing {
  if (ruling && findings.some(({ written }) => written.includes(ruling))) return 'applied';
  if (findings.some(({ isSame }) => isSame)) return 'same';
  const isTaken = WORKFLOWS[workflow].writes === 'equivalent' && findings.some(({ written }) => written.length);
  return isTaken ? 'taken' : 'changed';
}

const stripped = (cell: readonly Piece[]): Piece[] =>
  cell.flatMap((piece) =>
    piece.cue === undefined ? [] : [{ side: piece.side, cue: piece.cue, from: piece.from, to: piece.to }],
  );

/** One episode, as one round sees it. */
export class Rows {
  private readonly side: Side;
  private readonly isEquivalence: boolean;
  private readonly bySource = new Map<string, number[]>();
  private readonly replaced = new Map<number, Row>();

  constructor(
    private readonly episode: Episode,
    { languages, workflow }: Outline,
  ) {
    this.side = episode.languages[0] === languages[0] ? 1 : 0;
    this.isEquivalence = WORKFLOWS[workflow].writes === 'equivalent';
    episode.rows.forEach((row, index) => {
      if (row.state.is === 'dropped') return;
      const source = cellText(episode.tracks, row.cells[otherSide(this.side)]);
      addTo(this.bySource, source, index);
    });
  }

  find(item: Item): Finding {
    const rows = this.rowsOf(item);
    return { isSame: rows.some(({ isSame }) => isSame), written: rows.flatMap(({ written }) => written ?? []) };
  }

  /** Every copy of the pair is mended: one left as it was would keep the flaw in the corpus. */
  accept(item: Item, writing: Writing): void {
    for (const { index, isSame } of this.rowsOf(item)) {
      if (!isSame) continue;
      const row = this.episode.rows[index];
      if (this.isEquivalence) this.replaced.set(index, { ...row, equivalent: { ...writing, side: this.side } });
      else this.replaceCell(index, rewriteCell(row.cells[this.side], writing));
    }
  }

  undo(item: Item, accepted: string, signature: Signature): void {
    for (const { index, written } of this.rowsOf(item)) {
      if (written !== accepted) continue;
      const { equivalent: _, ...row } = this.episode.rows[index];
      const cues = stripped(row.cells[this.side]);
      if (this.isEquivalence) this.replaced.set(index, row);
      else if (cellText(this.episode.tracks, cues) === item.target) this.replaceCell(index, cues);
      // The text had been corrected before it was drawn.
      else this.replaceCell(index, rewriteCell(cues, { ...signature, text: item.target }));
    }
  }

  patch(): Patch {
    const changes = [...this.replaced].sort(([a], [b]) => a - b);
    return { splices: changes.map(([at, row]) => ({ at, before: [this.episode.rows[at]], after: [row] })) };
  }

  private rowsOf({ source, target }: Item): { index: number; isSame: boolean; written?: string }[] {
    return (this.bySource.get(source) ?? []).map((index) => {
      const { cells, equivalent } = this.episode.rows[index];
      const text = cellText(this.episode.tracks, cells[this.side]);
      if (text === target) {
        const written = this.isEquivalence ? equivalent?.text : undefined;
        return { index, isSame: written === undefined, written };
      }
      return {
        index,
        isSame: false,
        written: !this.isEquivalence && cells[this.side][0]?.correction ? text : undefined,
      };
    });
  }

  private replaceCell(index: number, cell: readonly Piece[]): void {
    const row = this.episode.rows[index];
    this.replaced.set(index, { ...row, cells: bySide((side) => (side === this.side ? cell : row.cells[side])) });
  }
}
