// From items of work to rows. A fixed order decides which claims stand, so the result depends on the items alone, not
// on how they came together. What does not stand is kept among the others: no work is thrown away.
import { isEqual } from '../base/equal';
import { Coverage } from '../model/coverage';
import type { Tracked } from '../model/cue-ids';
import { joinNotes, mapPieces, unmarked } from '../model/marks';
import { bySide } from '../model/pair';
import { authorOf, cuePiecesOf, type CuePiece, type Marks, type Piece, type Row } from '../model/row';
import { fitsEquivalent } from './equivalents';
import { ranked } from './ranked';
import { groupingOf, isClaim, markOf, overruledIn, pieceOf, saysAllOf, stanceOf, type Work } from './work';

type Item = [key: string, row: Row];

const LEFTOVER = 'leftover';

/** `suggestions` fill what no claim covers, and `fallback` whatever is left after them. */
export function resolve(
  episode: Tracked,
  work: Work,
  suggestions: readonly Row[],
  fallback: readonly Row[],
): { rows: Row[]; others: Row[] } {
  const claims = [...work].filter(([, item]) => isClaim(item));
  const marks = [...work].filter(([, item]) => !isClaim(item) && !item.equivalent);
  const equivalents = [...work].filter(([, item]) => !isClaim(item) && item.equivalent);
  const overruled = overruledIn(work.values());
  const coverage = new Coverage();
  const standing: Row[] = [];
  const stand = (row: Row | undefined): void => {
    if (!row) return;
    coverage.add(row);
    standing.push(row);
  };

  const losers: Item[] = [];
  for (const [key, claim] of ranked(claims, claimRank)) {
    if (overruled.has(key) || coverage.overlapping(claim).length) losers.push([key, claim]);
    else stand(claim);
  }

  const leftovers: Row[] = [];
  for (const [key, loser] of losers) {
    if (overruled.has(key)) leftovers.push(leftoverOf(loser));
    else stand(coverage.freePart(leftoverOf(loser)));
  }
  // Leftovers are made afresh each time, so those of earlier merges count for least.
  const fresh = [...leftovers, ...suggestions.filter((row) => !isLeftover(row))];
  const corrections = new Coverage(marks.map(([, item]) => item).filter((item) => pieceOf(item).correction));
  const translated = new Coverage(equivalents.map(([, item]) => item));
  const holdsMarks = (row: Row): boolean =>
    fitsCorrections(row, corrections) && translated.overlapping(row).every((item) => fitsEquivalent(row, item));
  const rankOf = (row: Row) => [Number(holdsMarks(row)), ...suggestionRank(episode, row)];
  const ordered = [...ranked(fresh, rankOf), ...suggestions.filter(isLeftover)];
  for (const row of [...ordered, ...fallback]) stand(coverage.freePart(row));

  const opposes = opposition(episode, work);
  const disputed = new Set(
    losers.flatMap((loser) => coverage.overlapping(loser[1]).filter((row) => opposes(loser, row))),
  );
  const { marked, unplaced } = placeMarks(coverage, marks, disputed);
  const written = new Map<Row, Row['equivalent']>();
  for (const [key, item] of latestFirst(equivalents)) {
    const home = coverage.overlapping(item).find((row) => !written.has(row) && fitsEquivalent(row, item));
    if (home) written.set(home, item.equivalent);
    else unplaced.push([key, item]);
  }
  const rows = standing.map((row): Row => {
    const hasMarks = marked.size > 0 && cuePiecesOf(row).some((piece) => marked.has(piece));
    const onPieces = hasMarks ? mapPieces(row, (piece) => marked.get(piece) ?? piece) : row;
    const withMarks = written.has(row) ? { ...onPieces, equivalent: written.get(row) } : onPieces;
    return disputed.has(row) ? { ...withMarks, state: { ...row.state, disputed: true } } : withMarks;
  });
  return { rows, others: ranked([...losers, ...unplaced], ([key]) => [key]).map(([, item]) => item) };
}

/** Tells whether a claim that does not stand still contradicts a row that it overlaps. */
export function opposition(episode: Tracked, work: Work): (loser: Item, row: Row) => boolean {
  const overrulers = [...work.values()].filter(({ state }) => state.overrules);
  const [coverage, overruled] = [new Coverage(overrulers), overruledIn(overrulers)];
  return ([key, loser], row) => {
    if (!isClaim(row)) return !overruled.has(key);
    // A drop that lost cues with a replaced file is still the same verdict.
    const isSameVerdict =
      (stanceOf(row) === 'dropped' || stanceOf(row) === 'wrong') && isEqual(signatureOf(row), signatureOf(loser));
    if (isSameVerdict || saysAllOf(episode, row, loser)) return false;
    // Settling one row of a passage leaves the others in dispute.
    const settles = (claim: Row) => claim.state.overrules!.includes(key) && saysAllOf(episode, row, claim);
    return !coverage.overlapping(row).some(settles);
  };
}

const signatureOf = (claim: Row): unknown[] => [authorOf(claim)!.by, authorOf(claim)!.at, stanceOf(claim)];

const claimRank = ([key, claim]: Item): (number | string)[] => [
  Number(stanceOf(claim) !== undefined),
  authorOf(claim)!.at,
  cuePiecesOf(claim).length,
  key,
];

const suggestionRank = (episode: Tracked, row: Row): (number | string)[] =>
  row.state.is === 'suggested' ? [row.state.at ?? 0, row.state.confidence, groupingOf(episode, row)] : [];

/** A correction cannot be shared out, so a suggestion that cuts its cue elsewhere yields to one that does not. */
function fitsCorrections(row: Row, corrections: Coverage): boolean {
  const holds = ({ side, cue, from, to }: CuePiece): boolean =>
    cuePiecesOf(row).some((own) => own.side === side && own.cue === cue && own.from === from && own.to === to);
  return corrections.overlapping(row).map(pieceOf).every(holds);
}

const isLeftover = ({ state }: Row): boolean => state.is === 'suggested' && state.reason === LEFTOVER;

/** A losing claim's grouping, as a doubtful suggestion for whichever of its cues no standing row takes. */
const leftoverOf = (claim: Row): Row => ({
  cells: bySide((side) => claim.cells[side].filter((piece) => piece.cue !== undefined)),
  state: { is: 'suggested', confidence: 0, reason: LEFTOVER, at: authorOf(claim)!.at },
});

const latestFirst = (marks: readonly Item[]): Item[] => ranked(marks, ([key, item]) => [markOf(item).at, key]);

const overlaps = (a: CuePiece, b: CuePiece): boolean =>
  a.side === b.side && a.cue === b.cue && a.from < b.to && b.from < a.to;

/**
 * Lays the marks on the standing pieces, latest first. A piece takes any number of notes, and one of each other mark.
 * A correction that differs from the one that stands, or whose range is no piece, adds its rows to `disputed`.
 */
function placeMarks(
  coverage: Coverage,
  marks: readonly Item[],
  disputed: Set<Row>,
): { marked: Map<Piece, CuePiece>; unplaced: Item[] } {
  const marked = new Map<Piece, CuePiece>();
  const unplaced: Item[] = [];
  const current = (piece: CuePiece): CuePiece => marked.get(piece) ?? unmarked(piece);

  for (const [key, item] of latestFirst(marks)) {
    const mark = pieceOf(item);
    const rows = coverage.overlapping(item);
    const under = rows
      .flatMap(cuePiecesOf)
      .filter((piece) => cuePiecesOf(item).some((part) => overlaps(piece, part)))
      .sort((a, b) => a.from - b.from);
    const [first] = under;
    const kind = markOf(item).kind as keyof Marks;
    if (kind === 'notes') {
      marked.set(first, { ...current(first), notes: joinNotes(current(first).notes, mark.notes) });
      continue;
    }
    const isSameRange = first.from === mark.from && first.to === mark.to;
    const wanted = {
      correction: isSameRange ? [first] : [],
      joint: under.filter(({ to }) => to === mark.to),
      kind: under,
    }[kind];
    const free = wanted.filter((piece) => !current(piece)[kind]);
    for (const piece of free) marked.set(piece, { ...current(piece), [kind]: mark[kind] });
    if (free.length) continue;
    unplaced.push([key, item]);
    if (kind === 'correction' && !(isSameRange && current(first).correction?.text === mark.correction!.text)) {
      for (const row of rows) disputed.add(row);
    }
  }
  return { marked, unplaced };
}
