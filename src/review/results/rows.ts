// Items meet the library's rows by their bookmarks, so a round outlives merging, re-aligning and restoring.
import { episodeIdIn, findBookmarked, unpackBookmark } from '../../model/bookmark';
import type { Patch } from '../../model/change';
import type { Episode } from '../../model/episode';
import { jointOf } from '../../model/marks';
import { otherSide, type Side } from '../../model/pair';
import { isDropped, type Piece, type Row, type Signature, type Writing } from '../../model/row';
import { cellText, rewriteCell, withCorrectedCell } from '../../model/text';
import { groupRows, hasBothCells, joinTexts } from '../../sentences';
import { isSameButForSpaces, spreadText } from '../../sentences/spread';
import {
  unitOf,
  type Application,
  type Item,
  type LedRound,
  type Outline,
  type Population,
  type Ruling,
} from '../round/round';
import { WORKFLOWS } from '../round/workflows';
import { finderByText, type Copy } from './older-items';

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
export type RulingStatus = 'applied' | 'same' | 'taken' | 'changed';

export function rulingStatusOf(findings: readonly Finding[], ruling: Ruling, { workflow }: Outline): RulingStatus {
  if (ruling && findings.some(({ written }) => written.some((text) => isSameButForSpaces(text, ruling))))
    return 'applied';
  if (findings.some(({ isSame }) => isSame)) return 'same';
  const isTaken = WORKFLOWS[workflow].writes === 'equivalent' && findings.some(({ written }) => written.length);
  return isTaken ? 'taken' : 'changed';
}

const uncorrected = (cell: readonly Piece[]): Piece[] =>
  cell.flatMap((piece) => {
    if (piece.cue === undefined) return [];
    const { correction: _, ...rest } = piece;
    return rest;
  });

/**
 * What became of an accepted text. unfit: the sentence's rows cannot hold it, because it has fewer words than they are,
 * or only closes the space between two of them. changed: no row reads as the item any more.
 */
export type Fit = 'written' | 'unfit' | 'changed';

/** The rows of one pair, as they stand against an item. */
interface Match {
  readonly indexes: readonly number[];
  readonly isSame: boolean;
  readonly written?: string;
}

/** One episode, as one round sees it. */
export class Rows {
  private readonly side: Side;
  private readonly isEquivalence: boolean;
  private readonly filter?: Population;
  private readonly replaced = new Map<number, Row>();
  private findByText?: (source: string) => Copy[];

  constructor(
    private readonly episode: Episode,
    { languages, workflow, plan }: LedRound,
  ) {
    this.side = episode.languages[0] === languages[0] ? 1 : 0;
    this.isEquivalence = WORKFLOWS[workflow].writes === 'equivalent';
    this.filter = plan.filter;
  }

  find(item: Item): Finding {
    const matches = this.matchesOf(item);
    return { isSame: matches.some(({ isSame }) => isSame), written: matches.flatMap(({ written }) => written ?? []) };
  }

  /** Every copy of the pair is mended, since one left as it was would keep the flaw. */
  accept(item: Item, writing: Writing): Fit {
    let fit: Fit = 'changed';
    for (const { indexes } of this.matchesOf(item).filter(({ isSame }) => isSame)) {
      const before = this.targetsOf(indexes);
      const after = spreadText(before, writing.text);
      if (after.includes('') || joinTexts(after) === item.target) {
        if (fit === 'changed') fit = 'unfit';
        continue;
      }
      fit = 'written';
      after.forEach((text, at) => {
        const index = indexes[at];
        const row = this.episode.rows[index];
        if (this.isEquivalence) this.replaced.set(index, { ...row, equivalent: { ...writing, text, side: this.side } });
        else if (text !== before[at]) this.replaceCell(index, rewriteCell(row.cells[this.side], { ...writing, text }));
      });
    }
    return fit;
  }

  undo(item: Item, application: Application, signature: Signature): void {
    const { tracks, rows } = this.episode;
    for (const { indexes } of this.findApplied(item, application)) {
      // A row of the sentence that the edit left alone may hold someone's own correction.
      const originals = indexes.map((index) => {
        const cell = rows[index].cells[this.side];
        return this.mayCarry(index, application) ? uncorrected(cell) : cell;
      });
      const texts = originals.map((cell) => cellText(tracks, cell));
      // They differ where the text had been corrected before it was drawn.
      const drawn = joinTexts(texts) === item.target ? texts : spreadText(texts, item.target);
      indexes.forEach((index, at) => {
        const { equivalent: _, ...row } = rows[index];
        if (this.isEquivalence) this.replaced.set(index, row);
        else if (drawn[at] === texts[at]) this.replaceCell(index, originals[at]);
        else this.replaceCell(index, rewriteCell(originals[at], { ...signature, text: drawn[at] }));
      });
    }
  }

  patch(): Patch {
    const changes = [...this.replaced].sort(([a], [b]) => a - b);
    return { splices: changes.map(([at, row]) => ({ at, before: [this.episode.rows[at]], after: [row] })) };
  }

  private mayCarry(index: number, { writtenAt }: Application): boolean {
    const { equivalent, cells } = this.episode.rows[index];
    const writing = this.isEquivalence ? equivalent : cells[this.side][0]?.correction;
    return writtenAt === undefined || writing?.at === writtenAt;
  }

  /** Other rows may have the same source and the same text, from another item or from someone's own hand. */
  private findApplied(item: Item, application: Application): Match[] {
    const { tracks, rows } = this.episode;
    const alike = this.matchesOf(item).filter(
      ({ written }) => written !== undefined && isSameButForSpaces(written, application.text),
    );
    if (application.writtenAt !== undefined)
      return alike.filter(({ indexes }) => indexes.some((index) => this.mayCarry(index, application)));
    const original = (index: number): string => cellText(tracks, uncorrected(rows[index].cells[this.side]));
    const overItem = alike.filter(({ indexes }) => joinTexts(indexes.map(original)) === item.target);
    return overItem.length ? overItem : alike;
  }

  private targetsOf(indexes: readonly number[]): string[] {
    return indexes.map((index) => cellText(this.episode.tracks, this.episode.rows[index].cells[this.side]));
  }

  private sourceOf(row: Row): string {
    return isDropped(row) ? '' : cellText(this.episode.tracks, row.cells[otherSide(this.side)]);
  }

  /** Each copy of the item that still has its source. */
  private locate({ bookmarks, source }: Item): Copy[] {
    const { id, rows } = this.episode;
    if (!bookmarks) {
      this.findByText ??= finderByText(
        rows,
        rows.map(this.sourceOf, this),
        groupRows(this.episode, unitOf(this.filter)),
      );
      return this.findByText(source);
    }
    return bookmarks
      .filter((packed) => episodeIdIn(packed) === id)
      .map((packed) => findBookmarked(this.episode, unpackBookmark(packed)).filter((index) => !isDropped(rows[index])))
      .filter((indexes) => joinTexts(indexes.map((index) => this.sourceOf(rows[index]))) === source)
      .map((indexes) => ({ indexes, isOnePair: this.isOnePair(indexes) }));
  }

  /** A sentence that has been parted takes no new text, but what was written into it can still be taken back. */
  private matchesOf(item: Item): Match[] {
    return this.locate(item).flatMap(({ indexes, isOnePair }) => {
      const match = this.compare(indexes, item.target);
      return isOnePair || match.written !== undefined ? [match] : [];
    });
  }

  /** Several rows are one pair until a person ends the sentence early, or one of them loses a side. */
  private isOnePair(indexes: readonly number[]): boolean {
    if (indexes.length === 1 || unitOf(this.filter) === 'row') return indexes.length === 1;
    const rows = indexes.map((index) => this.episode.rows[index]);
    const isParted = rows.slice(0, -1).some((row) => jointOf(row)?.is === 'ends');
    return !isParted && (this.filter?.pairs === 'all' || rows.every(hasBothCells));
  }

  private compare(indexes: readonly number[], target: string): Match {
    const rows = indexes.map((index) => this.episode.rows[index]);
    const texts = this.targetsOf(indexes);
    const text = joinTexts(texts);
    if (text !== target) {
      const isCorrected = !this.isEquivalence && rows.some(({ cells }) => cells[this.side][0]?.correction);
      return { indexes, isSame: false, written: isCorrected ? text : undefined };
    }
    if (!this.isEquivalence || !rows.some(({ equivalent }) => equivalent)) return { indexes, isSame: true };
    const written = joinTexts(rows.map(({ equivalent }, at) => equivalent?.text ?? texts[at]));
    return { indexes, isSame: false, written };
  }

  private replaceCell(index: number, cell: readonly Piece[]): void {
    this.replaced.set(index, withCorrectedCell(this.episode.rows[index], this.side, cell));
  }
}
