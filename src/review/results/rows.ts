// Items meet the library's rows by their text, so a round outlives merging, re-aligning and restoring.
import type { Patch } from '../../model/change';
import type { Episode } from '../../model/episode';
import { bySide, otherSide, type Side } from '../../model/pair';
import type { Piece, Row, Signature, Writing } from '../../model/row';
import { cellText, rewriteCell } from '../../model/text';
import type { Item, Outline } from '../round/round';
import { WORKFLOWS } from '../round/workflows';

/**
 * Where an item's pair stands in the library, weakest first. changed: no row reads so any more. taken: its row has an
 * equivalent from elsewhere. same: as it was drawn. applied: it carries the text that the lead accepted.
 */
export const STANDINGS = ['changed', 'taken', 'same', 'applied'] as const;

export type Standing = (typeof STANDINGS)[number];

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
      if (!this.bySource.get(source)?.push(index)) this.bySource.set(source, [index]);
    });
  }

  /** The rows that hold the item's pair, by their place in the episode. */
  find(item: Item, accepted?: string): { index: number; standing: Standing }[] {
    return (this.bySource.get(item.source) ?? [])
      .map((index) => ({ index, standing: this.standingOf(this.episode.rows[index], item, accepted) }))
      .filter(({ standing }) => standing !== 'changed');
  }

  /** Every copy of the pair is mended: one left as it was would keep the flaw in the corpus. */
  accept(item: Item, writing: Writing): void {
    for (const { index, standing } of this.find(item)) {
      if (standing !== 'same') continue;
      const row = this.episode.rows[index];
      if (this.isEquivalence) this.replaced.set(index, { ...row, equivalent: { ...writing, side: this.side } });
      else this.replaceCell(index, rewriteCell(row.cells[this.side], writing));
    }
  }

  undo(item: Item, accepted: string, signature: Signature): void {
    for (const { index, standing } of this.find(item, accepted)) {
      if (standing !== 'applied') continue;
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

  private standingOf(row: Row, { target }: Item, accepted?: string): Standing {
    const cell = row.cells[this.side];
    const text = cellText(this.episode.tracks, cell);
    if (text !== target) return !this.isEquivalence && text === accepted && cell[0].correction ? 'applied' : 'changed';
    if (!this.isEquivalence || !row.equivalent) return 'same';
    return row.equivalent.text === accepted ? 'applied' : 'taken';
  }

  private replaceCell(index: number, cell: readonly Piece[]): void {
    const row = this.episode.rows[index];
    this.replaced.set(index, { ...row, cells: bySide((side) => (side === this.side ? cell : row.cells[side])) });
  }
}
