// What the network sees of one side of a group: a run of sentences.
import { featureTable } from '../../../base/feature-table';
import type { Pair, Side } from '../../../model/pair';
import { CLUE_KINDS } from '../clues';
import type { Passage } from '../passage';
import { bitOf, ENDINGS } from '../sentence';
import type { AlignmentStats } from '../stats';

/** `count` sentences from `first`. */
export interface SentenceRun {
  first: number;
  count: number;
}

const CLUE = featureTable(['missed', 'met']);
const ENDING = featureTable(ENDINGS);
/** How the whole text is written, which decides what an ending means in it. */
const TEXT = featureTable(['stops', 'inParagraphs', 'sentencesAPair', 'unpaired', 'strays']);

export const RUN = featureTable([
  { clues: featureTable(CLUE_KINDS.map((kind) => ({ [kind]: CLUE }))), lastEnding: ENDING, innerEndings: ENDING },
  'present',
  'extraSentences',
  'length',
  'firstIsInterjection',
  'firstOpens',
  'startsInParagraph',
  'previousGoesOn',
  'omitted',
  'strays',
  { text: TEXT },
  'several',
  'firstLength',
  'lastLength',
  'firstClues',
  'lastClues',
  'lastIsInterjection',
  'lastOpens',
]);

const [STOP, PARAGRAPH] = [bitOf('stop'), bitOf('paragraph')];
const GOES_ON = bitOf('unfinished') | bitOf('open');
/** A clue that is met is never evidence against a pair, however long the other side. */
const LEAST_GAIN = 0.1;
/** Beyond this, a pass that made long pairs would teach the next to make longer ones. */
const MOST_SENTENCES_A_PAIR = 1.35;

/** Grows like its argument at first, and then ever more slowly. */
export const compress = (value: number): number => Math.sign(value) * (Math.sqrt(1 + Math.abs(value)) - 1);

function describeText(stats: AlignmentStats, side: Side): Float32Array {
  const sentences = stats.texts[side];
  const share = (bit: number) => sentences.filter(({ ending }) => ending & bit).length / (sentences.length || 1);
  const features = new Float32Array(TEXT.size);
  features[TEXT.at.stops] = share(STOP);
  features[TEXT.at.inParagraphs] = 1 - share(PARAGRAPH);
  features[TEXT.at.sentencesAPair] = 4 * (Math.min(stats.sizes[side], MOST_SENTENCES_A_PAIR) - 1.1);
  features[TEXT.at.unpaired] = 3 * (1 - stats.matchedShare[side]);
  features[TEXT.at.strays] = stats.strayShare[side];
  return features;
}

export class RunFeatures {
  private readonly ofText: Pair<Float32Array>;
  /** By clue: `turn` if the other side of the group at hand has it, and `-turn` once it has been met. */
  private readonly marks: Int32Array;
  private turn = 0;

  constructor(
    private readonly passages: Pair<Passage>,
    private readonly stats: AlignmentStats,
    private readonly omitted: Pair<Uint8Array>,
  ) {
    this.ofText = [describeText(stats, 0), describeText(stats, 1)];
    this.marks = new Int32Array(stats.clues.kinds.length);
  }

  describe(side: Side, run: SentenceRun, other: SentenceRun, features: Float32Array, offset: number): void {
    const { sentences, strays } = this.passages[side];
    const { at } = RUN;
    const { first, count } = run;
    const last = first + count - 1;
    this.describeClues(side, run, other, features, offset);

    let straysInAll = 0;
    for (let sentence = first; sentence <= last; sentence++) {
      straysInAll += strays[sentence];
      const endings = offset + (sentence === last ? at.lastEnding : at.innerEndings);
      const { ending } = sentences[sentence];
      for (let bit = 0; ending >> bit; bit++) features[endings + bit] += (ending >> bit) & 1;
    }
    const previous = first ? sentences[first - 1].ending : PARAGRAPH;
    features[offset + at.present] = 1;
    features[offset + at.extraSentences] = count - 1;
    features[offset + at.length] = this.logLength(side, first, count);
    features[offset + at.firstIsInterjection] = Number(sentences[first].isInterjection);
    features[offset + at.firstOpens] = Number(sentences[first].opens);
    features[offset + at.startsInParagraph] = previous & PARAGRAPH ? 0 : 1;
    features[offset + at.previousGoesOn] = previous & GOES_ON ? 1 : 0;
    features[offset + at.omitted] = this.omitted[side][first];
    features[offset + at.strays] = compress(straysInAll);
    for (let each = 0; each < TEXT.size; each++) features[offset + at.text + each] = this.ofText[side][each];
    if (count === 1) return;
    features[offset + at.several] = 1;
    features[offset + at.firstLength] = this.logLength(side, first, 1);
    features[offset + at.lastLength] = this.logLength(side, last, 1);
    features[offset + at.lastIsInterjection] = Number(sentences[last].isInterjection);
    features[offset + at.lastOpens] = Number(sentences[last].opens);
  }

  /** Against the side's average sentence. */
  private logLength(side: number, first: number, count: number): number {
    const { before } = this.passages[side];
    return Math.log((before[first + count] - before[first]) / this.stats.meanLength[side]);
  }

  private describeClues(
    side: Side,
    { first, count }: SentenceRun,
    other: SentenceRun,
    features: Float32Array,
    offset: number,
  ): void {
    const { starts, clues, kinds, gains, losses } = this.passages[side];
    const { marks } = this;
    const turn = ++this.turn;
    // A long passage holds a clue by chance more often than a short one.
    let discount = 0;
    if (other.count) {
      const opposite = this.passages[1 - side];
      const end = opposite.starts[other.first + other.count];
      for (let hint = opposite.starts[other.first]; hint < end; hint++) marks[opposite.clues[hint]] = turn;
      discount = this.logLength(1 - side, other.first, other.count);
    }
    const from = offset + RUN.at.clues;
    let [ofFirst, ofLast] = [0, 0];
    for (let sentence = first; sentence < first + count; sentence++) {
      ofLast = 0;
      for (let hint = starts[sentence]; hint < starts[sentence + 1]; hint++) {
        // A clue that an earlier sentence of the run has met says nothing more.
        if (marks[clues[hint]] === -turn || !gains[hint]) continue;
        const isMet = marks[clues[hint]] === turn;
        const worth = isMet ? Math.max(LEAST_GAIN, gains[hint] - discount) : losses[hint];
        if (isMet) marks[clues[hint]] = -turn;
        features[from + CLUE.size * kinds[hint] + (isMet ? CLUE.at.met : CLUE.at.missed)] += worth;
        ofLast += isMet ? worth : -worth;
      }
      if (sentence === first) ofFirst = ofLast;
    }
    for (let at = from; at < from + CLUE.size * CLUE_KINDS.length; at++) {
      if (features[at]) features[at] = compress(features[at]);
    }
    if (count === 1) return;
    features[offset + RUN.at.firstClues] = compress(ofFirst);
    features[offset + RUN.at.lastClues] = compress(ofLast);
  }
}
