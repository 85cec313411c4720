// A clock has one shift at a time, so one that is bent through a pin can miss the right pairs around it.
import { meaningFor } from '../meaning';
import { Coverage } from '../model/coverage';
import { bySide } from '../model/pair';
import { isDoubtful, isHeld, isPaired, type Row } from '../model/row';
import { cellText } from '../model/text';
import type { Texts } from './aligner';

/** The pairs of `former` that are translations, and that `fresh` has parted with nothing as sure in their place. */
export function needlesslyParted(texts: Texts, former: readonly Row[], fresh: readonly Row[]): Set<Row> {
  const meaning = meaningFor(texts.languages, texts.known);
  if (!meaning) return new Set();
  const coverage = new Coverage(fresh);
  function isParted(row: Row): boolean {
    const heirs = coverage.overlapping(row);
    return heirs.length > 1 && !heirs.some((heir) => isPaired(heir) && (isDoubtful(row) || !isDoubtful(heir)));
  }
  const isTranslation = ({ cells }: Row): boolean =>
    meaning.judge(bySide((side) => cellText(texts.tracks, cells[side]))).unrelated < 0.5;
  return new Set(former.filter((row) => isPaired(row) && !isHeld(row) && isParted(row) && isTranslation(row)));
}
