// Aligns texts that have no times. docs/texts.md describes the method.
import { loadNetwork } from '../../base/network';
import { bySide } from '../../model/pair';
import { cuePiecesOf, isDoubtful, isHeld, isPaired, isTouched, type Row } from '../../model/row';
import { pieceText, wholeCue } from '../../model/text';
import { type Aligner, type Texts, type Verdict } from '../aligner';
import { rowsOf } from '../rows';
import { MEANING_FEATURES, PLAIN_FEATURES } from './features';
import { mine, minePairs, findMovedPairs } from './mining';
import { measureParallelism, type Parallelism } from './parallelism';
import { lastPass, weigh, type Networks } from './passes';
import { sentenceOf, proseSentencesOf, sizesOf, type ProseSentence, type ProseSentences } from './sentence';
import { AlignmentStats, type ProseContext } from './stats';
import { untranslatedRow, withMined } from './unpaired';
import meaningWeights from './weights/meaning.json' with { type: 'json' };
import plainWeights from './weights/plain.json' with { type: 'json' };

export type Prose = Texts & ProseContext;

export const SHIPPED: Networks = {
  meaning: loadNetwork(meaningWeights, MEANING_FEATURES),
  plain: loadNetwork(plainWeights, PLAIN_FEATURES),
};

/** The share of confident pairs that proves an unproven translation. */
const PROOF = 0.2;

const VERDICTS: Record<Parallelism, Verdict> = {
  parallel: 'same',
  unrelated: 'different',
  comparable: 'unknown',
  unproven: 'unknown',
  baseless: 'unknown',
  short: 'unknown',
};

/** Songs are left out of the judgement: every episode of a series has the same ones. */
const parallelismOf = (prose: Prose, sentences: ProseSentences): Parallelism =>
  measureParallelism(
    bySide((side) => sentences[side].filter(({ cue }) => prose.tracks[side][cue].kind !== 'lyric')),
    prose,
  );

export const judgeProse = (prose: Prose): Verdict => VERDICTS[parallelismOf(prose, proseSentencesOf(prose))];

function sentencesIn({ tracks, languages }: Texts, cells: Row['cells']): ProseSentences {
  return bySide((side) =>
    cells[side].flatMap((piece): ProseSentence[] =>
      piece.cue === undefined
        ? []
        : [sentenceOf(tracks[piece.side], piece.cue, pieceText(tracks, piece), languages[side])],
    ),
  );
}

const isTrusted = (row: Row): boolean => isPaired(row) && !isDoubtful(row) && row.state.is !== 'dropped';

function learnFromRows(prose: Prose, rows: readonly Row[]): AlignmentStats {
  const groups = rows.map(({ cells }) => sentencesIn(prose, cells));
  const matches = groups.filter((group, at) => isTrusted(rows[at]) && group.every(({ length }) => length));
  return new AlignmentStats(
    bySide((side) => groups.flatMap((group) => group[side])),
    prose,
    matches,
  );
}

/** What was left unpaired in order may have been moved. */
const withMoved = (prose: Prose, rows: readonly Row[], stats: AlignmentStats): Row[] =>
  withMined(rows, (pieces) => findMovedPairs(sentencesIn(prose, pieces), stats));

const isInOrder = (parallelism: Parallelism): boolean => parallelism !== 'comparable' && parallelism !== 'unrelated';

export function alignProse(prose: Prose, networks = SHIPPED): { rows: Row[]; verdict: Verdict } {
  const [sentences, pieces] = [
    proseSentencesOf(prose),
    bySide((side) => prose.tracks[side].map((_, cue) => wholeCue(prose.tracks, side, cue))),
  ];
  const parallelism = parallelismOf(prose, sentences);
  const verdict = VERDICTS[parallelism];
  if (!isInOrder(parallelism))
    return { rows: withMined(pieces.flat().map(untranslatedRow), () => mine(sentences, prose)), verdict };
  const { weighed, stats } = lastPass(networks, sentences, prose);
  let rows = rowsOf(pieces, weighed);
  const hasProof = rows.filter(isTrusted).length >= PROOF * Math.min(...sizesOf(sentences));
  if (parallelism === 'baseless' || (parallelism === 'unproven' && !hasProof))
    rows = rowsOf(pieces, { ...weighed, veto: () => 'weak' });
  return { rows: withMoved(prose, rows, stats), verdict };
}

const alignerOf = (prose: Prose, stats: AlignmentStats): Aligner => ({
  weigh: (pieces) => weigh(SHIPPED, sentencesIn(prose, pieces), stats),
});

/** An aligner that has learned from `rows`. A hundred or two are enough, and take a few milliseconds. */
export const proseAligner = (prose: Prose, rows: readonly Row[]): Aligner =>
  alignerOf(prose, learnFromRows(prose, rows));

/** Aligns again with what the annotator's rows teach. `inPassages` does so between the touched rows of texts that keep their order. */
export function realignProse(prose: Prose, rows: readonly Row[], inPassages: (aligner: Aligner) => Row[]): Row[] {
  if (!rows.some(isTouched)) return alignProse(prose).rows;
  const stats = learnFromRows(prose, rows);
  if (isInOrder(parallelismOf(prose, proseSentencesOf(prose))))
    return withMoved(prose, inPassages(alignerOf(prose, stats)), stats);
  const freed = rows.flatMap((row) => (isHeld(row) ? row : cuePiecesOf(row).map(untranslatedRow)));
  return withMined(freed, (pieces) => minePairs(sentencesIn(prose, pieces), stats));
}
