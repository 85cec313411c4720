// What an earlier alignment of two texts teaches about them: how their lengths compare, which words translate which,
// and how far each clue can be trusted.
import { lengthRatio } from '../../languages/pairs';
import { Bitext, Translator } from '../../learning';
import { similarity, sumEmbeddings } from '../../meaning';
import { bySide, otherSide, SIDES, type Pair, type Side } from '../../model/pair';
import { Clues, WRITTEN } from './clues';
import { meaningsFor, type Meanings, type ProseContext } from './meanings';
import { lineEndsIn, textsOf, type ProseSentence, type ProseSentences } from './sentence';

/** Sentences that are taken to translate each other. */
export type SentenceMatch = Pair<readonly ProseSentence[]>;

export type { ProseContext };

/** A clue in one sentence. `trust` is the chance that the translation has it too, `chance` that any sentence does. */
export interface Hint {
  readonly clue: number;
  readonly kind: number;
  readonly trust: number;
  readonly chance: number;
}

/** By kind of clue, the trust that it starts with, and how many observations that is worth. */
const FIRST_TRUST = [0.55, 0.45, 0.3];
const GLOSS_TRUST = 0.45;
const FIRST_WEIGHT = 2;
const MOST_TRUST = 0.95;
/** A clue must be this many times likelier in the translation than in any sentence. */
const LEAST_LIFT = 1.5;
/** A gloss that this share of sentences would meet says too little for its cost. */
const COMMON_GLOSS = 0.2;
/** Chances are reckoned as if a text had this many more sentences, since a few cannot show what is common. */
const UNSEEN_SENTENCES = 20;
/** The deviation of the logarithm of a translation's length, until it is measured. */
const USUAL_SPREAD = 0.3;
const PRIOR_MATCHES = 8;
const [PRIOR_SENTENCES, PRIOR_LENGTH] = [2, 40];

const total = (sentences: readonly ProseSentence[]): number => sentences.reduce((sum, { length }) => sum + length, 0);

/**
 * The middle of three guesses, which go wrong for different reasons: the languages' usual ratio where the style is
 * unusual, the whole texts' where one omits much, and the average sentences' where one is cut finer.
 */
function firstRatio(texts: ProseSentences, languages: Pair<string>): number {
  const usual = lengthRatio(languages);
  const [a, b] = bySide((side) => total(texts[side]) + PRIOR_LENGTH * (side ? usual : 1));
  const sentences = (texts[1].length + PRIOR_SENTENCES) / (texts[0].length + PRIOR_SENTENCES);
  return Math.log([usual, b / a, b / a / sentences].sort((x, y) => x - y)[1]);
}

/** What does not change from one pass over two texts to the next. */
const readings = new WeakMap<ProseSentences, { setting: ProseContext; clues: Clues; bitext: Bitext }>();

function readingOf(texts: ProseSentences, setting: ProseContext): { clues: Clues; bitext: Bitext } {
  const { languages, known } = setting;
  if (readings.get(texts)?.setting !== setting)
    readings.set(texts, {
      setting,
      clues: new Clues(languages, texts),
      bitext: new Bitext(languages, textsOf(texts), known),
    });
  return readings.get(texts)!;
}

/** The least mean cosine of matches that the model understands. Dialogue has 0.6, wrong matches included. */
const UNDERSTOOD = 0.38;

/** In letters, on average. Subtitles have about 10, and articles over 20. */
const LONGEST_LINES = 17;

function understands(meanings: Meanings, matches: readonly SentenceMatch[]): boolean {
  const cosines = matches.map((match) =>
    similarity(...bySide((side) => sumEmbeddings(match[side].map(({ text }) => meanings.embed(text, side))))),
  );
  // A few matches prove nothing against it.
  return cosines.reduce((sum, cosine) => sum + cosine - UNDERSTOOD, PRIOR_MATCHES * UNDERSTOOD) > 0;
}

export class AlignmentStats {
  /** The logarithm of side 1's length for each letter of side 0, and its deviation. */
  readonly ratio: number;
  readonly spread: number;
  /** Each side's sentences in a match, on average. */
  readonly sizes: Pair<number>;
  readonly meanLength: Pair<number>;
  /** The share of matches that run over the end of a line. */
  readonly spanning: number;
  readonly clues: Clues;
  readonly translator: Translator;
  readonly meanings?: Meanings;
  /** Whether the model of meaning sees the matches as translations. It may not, in classical or coded text. */
  readonly isUnderstood: boolean;
  /** Whether they are also short lines, like those that it was fitted to. Long sentences align better by their clues. */
  readonly alignsByMeaning: boolean;
  /** The share of each side's sentences that are in a match, and of its written clues that the other text lacks. */
  readonly matchedShare: Pair<number>;
  readonly strayShare: Pair<number>;
  /** The rare clues that a match shares, on average: near 0 where the languages have nothing in common. */
  readonly sharedClues: number;
  /** By clue: the sentences that hold it, the matches that hold it on one side, and on both. */
  private readonly holders: Pair<number[]> = [[], []];
  private readonly tries: Pair<number[]> = [[], []];
  private readonly hits: number[] = [];
  /** By cue, the clues on both sides of its own match. */
  private readonly ownHits = bySide(() => new Map<number, ReadonlySet<number>>());

  constructor(
    readonly texts: ProseSentences,
    setting: ProseContext,
    matches: readonly SentenceMatch[] = [],
  ) {
    const { languages } = setting;
    this.meanings = meaningsFor(setting);
    this.isUnderstood = this.meanings !== undefined && understands(this.meanings, matches);
    const weight = matches.length + PRIOR_MATCHES;
    const mean = (of: (match: SentenceMatch) => number, prior: number): number =>
      matches.reduce((sum, match) => sum + of(match), prior * PRIOR_MATCHES) / weight;
    const ratioOf = ([a, b]: SentenceMatch): number => Math.log(total(b) / total(a));
    this.ratio = mean(ratioOf, firstRatio(texts, languages));
    this.spread = Math.sqrt(mean((match) => (ratioOf(match) - this.ratio) ** 2, USUAL_SPREAD ** 2));
    this.sizes = bySide((side) => mean((match) => match[side].length, 1.1));
    this.spanning = mean((match) => Math.min(1, lineEndsIn(match)), 0.1);
    this.meanLength = bySide((side) => (total(texts[side]) + 1) / (texts[side].length + 1));
    this.alignsByMeaning = this.isUnderstood && Math.min(...this.meanLength) < LONGEST_LINES;

    const { clues, bitext } = readingOf(texts, setting);
    this.clues = clues;
    this.translator = new Translator(bitext, matches.map(textsOf));
    const tally = (counts: number[], clues: Iterable<number>): void => {
      for (const clue of clues) counts[clue] = (counts[clue] ?? 0) + 1;
    };
    for (const side of SIDES)
      for (const sentence of texts[side]) tally(this.holders[side], this.cluesOf(sentence, side));
    for (const match of matches) {
      const clues = bySide((side) => new Set(match[side].flatMap((sentence) => this.cluesOf(sentence, side))));
      const shared = new Set([...clues[0]].filter((clue) => clues[1].has(clue)));
      tally(this.hits, shared);
      for (const side of SIDES) {
        tally(this.tries[side], clues[side]);
        for (const { cue } of match[side]) this.ownHits[side].set(cue, shared);
      }
    }
    this.matchedShare = bySide((side) => this.ownHits[side].size / (texts[side].length || 1));
    this.strayShare = bySide((side) => {
      const written = texts[side].flatMap((sentence) => this.writtenIn(sentence, side));
      return written.filter((clue) => !this.holders[1 - side][clue]).length / (written.length || 1);
    });
    const isRare = (clue: number): boolean => this.holders[0][clue] < 3 + texts[0].length / 20;
    this.sharedClues = this.hits.reduce((sum, hits, clue) => (isRare(clue) ? sum + hits : sum), 0) / weight;
  }

  /** A sentence's clues that the other text also holds. Its own match is left out, or a mistake would prove itself. */
  hintsOf(sentence: ProseSentence, side: Side): Hint[] {
    const own = this.ownHits[side].get(sentence.cue);
    const hints: Hint[] = [];
    for (const clue of this.cluesOf(sentence, side)) {
      const [here, there] = [this.holders[side][clue] ?? 1, this.holders[1 - side][clue]];
      if (!there) continue;
      const kind = this.clues.kinds[clue];
      const asker = this.clues.askers[clue];
      if (asker === otherSide(side)) {
        // It says nothing from this side, but is there to be met.
        if (here < COMMON_GLOSS * this.texts[side].length + PRIOR_SENTENCES)
          hints.push({ clue, kind, trust: 0.5, chance: 0.5 });
        continue;
      }
      const hits = (this.hits[clue] ?? 0) - (own?.has(clue) ? 1 : 0);
      const tries = Math.max(hits, (this.tries[side][clue] ?? 0) - (own ? 1 : 0));
      const first = (asker === undefined ? FIRST_TRUST[kind] : GLOSS_TRUST) * Math.min(1, there / here);
      const trust = Math.min(MOST_TRUST, (hits + FIRST_WEIGHT * first) / (tries + FIRST_WEIGHT));
      const chance = (there + 1) / (this.texts[1 - side].length + UNSEEN_SENTENCES);
      if (asker === side && there >= COMMON_GLOSS * this.texts[1 - side].length + PRIOR_SENTENCES) continue;
      if (trust > LEAST_LIFT * chance) hints.push({ clue, kind, trust, chance });
    }
    return hints;
  }

  /** How many more of a sentence's written clues the other text lacks than is usual: a sign that it lacks the sentence. */
  straysIn(sentence: ProseSentence, side: Side): number {
    const written = this.writtenIn(sentence, side);
    return written.filter((clue) => !this.holders[1 - side][clue]).length - this.strayShare[side] * written.length;
  }

  private writtenIn(sentence: ProseSentence, side: Side): number[] {
    return this.cluesOf(sentence, side).filter((clue) => this.clues.kinds[clue] === WRITTEN);
  }

  private cluesOf({ text }: ProseSentence, side: Side): number[] {
    return this.clues.of(text, side);
  }
}
