// Aligns tracks that punctuate. The aligner for cues is given their sentences, and its groups are read back as pieces.
import { addTo } from '../../base/collections';
import { bySide, SIDES, type Pair } from '../../model/pair';
import type { CuePiece } from '../../model/row';
import type { Aligner, Texts, Weighed } from '../aligner';
import { isPair, type Group } from '../lattice/lattice';
import type { Choice } from '../lattice/search';
import { splitIntoSentences, type SentenceCue } from './sentences';
import { isFiller } from './speech';

export interface SentenceTexts extends Texts {
  readonly tracks: Pair<readonly SentenceCue[]>;
}

export const asSentences = ({ tracks, languages, known }: Texts): SentenceTexts => ({
  languages,
  known,
  tracks: bySide((side) => splitIntoSentences(tracks[side], side, languages[side])),
});

/** The part of a cue that is in one sentence, and where in the sentence's text it starts. */
interface Part extends CuePiece {
  readonly sentence: number;
  readonly offset: number;
}

function partsByCue(sentences: readonly SentenceCue[]): Map<number, Part[]> {
  const parts = new Map<number, Part[]>();
  for (const [sentence, { pieces }] of sentences.entries()) {
    let offset = 0;
    for (const piece of pieces) {
      addTo(parts, piece.cue, { ...piece, sentence, offset });
      offset += piece.to - piece.from + 1;
    }
  }
  return parts;
}

/** A range of a sentence's text, with the indexes of the cues' pieces that it is made of. */
interface Gathered {
  range: CuePiece;
  readonly members: number[];
}

function gather(pieces: readonly CuePiece[], parts: Map<number, Part[]>): Gathered[] {
  const gathered: Gathered[] = [];
  for (const [index, { side, cue, from, to }] of pieces.entries()) {
    const part = parts.get(cue)!.findLast((each) => each.from <= from)!;
    const shift = part.offset - part.from;
    const range = { side, cue: part.sentence, from: from + shift, to: Math.min(to, part.to) + shift };
    const last = gathered.at(-1);
    if (last?.range.cue === range.cue && range.from - last.range.to <= 1) {
      last.range = { ...last.range, to: range.to };
      last.members.push(index);
    } else gathered.push({ range, members: [index] });
  }
  return gathered;
}

/** The same weighing, in which each item stands for its `members`. */
function expanded({ lattice, ...weighed }: Weighed, gathered: Pair<readonly Gathered[]>): Weighed {
  const owners = bySide((side) => gathered[side].flatMap(({ members }, item) => members.map(() => item)));
  const expand = (group: Group) => bySide((side) => group[side].flatMap((item) => gathered[side][item].members));
  const contract = (group: Group) => bySide((side) => [...new Set(group[side].map((index) => owners[side][index]))]);
  const contracted = ({ items, probability }: Choice): Choice => ({ items: contract(items), probability });
  return {
    scores: weighed.scores,
    lattice: { ...lattice, itemsOf: (id) => expand(lattice.itemsOf(id)) },
    assess: (contests) =>
      weighed.assess!(contests.map((contest) => ({ ...contracted(contest), rivals: contest.rivals.map(contracted) }))),
  };
}

/**
 * The network knows cues of animation, whose captions have lines that nobody translates and whose sentences run over
 * several cues. Whole sentences do both less often, which costs these log odds.
 */
const COSTS = { untranslated: 2, joinedAcrossCues: 2 };

function addCosts({ lattice, scores }: Weighed, sentences: Pair<readonly SentenceCue[]>): void {
  for (let id = 0; id < lattice.groups; id++) {
    const group = lattice.itemsOf(id);
    for (const side of SIDES)
      group[side].forEach((item, at) => {
        const { text, startsInsideCue } = sentences[side][item];
        if (!isPair(group) && !isFiller(text)) scores[id] -= COSTS.untranslated;
        if (at && !startsInsideCue) scores[id] -= COSTS.joinedAcrossCues;
      });
  }
}

/** `inner` knows `sentences` as its tracks. */
export function sentenceAligner(sentences: SentenceTexts, inner: Aligner): Aligner {
  const parts = bySide((side) => partsByCue(sentences.tracks[side]));
  return {
    cutsIn: ({ side, cue }) => parts[side].get(cue)!.map(({ from }) => from),
    weigh(pieces, isHasty) {
      const gathered = bySide((side) => gather(pieces[side], parts[side]));
      const ranges = bySide((side) => gathered[side].map(({ range }) => range));
      const weighed = inner.weigh(ranges, isHasty);
      addCosts(
        weighed,
        bySide((side) => ranges[side].map(({ cue }) => sentences.tracks[side][cue])),
      );
      return expanded(weighed, gathered);
    },
  };
}
