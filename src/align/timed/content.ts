// Whether the two sides of a pair say the same, by the model of meaning.
import type { Judgement, Meaning } from '../../meaning';
import { bySide, type Pair } from '../../model/pair';
import { likenessOf, type CueRun } from './run';
import { isFiller } from './speech';
import type { TrackStats } from './track-stats';

/** Captions write down every gasp and stammer, and translators leave them out. That makes no pair unequal. */
export function essenceOf(text: string): string {
  if (!/[\s、，,…！？!?。]\S/.test(text)) return text;
  const phrases = text.split(/(?<=[\s、，,…！？!?。])(?=[\p{L}\p{N}])/u);
  const words = phrases.map((phrase) => phrase.replace(/[^\p{L}\p{N}]/gu, ''));
  const kept = phrases.filter((phrase, at) => !isFiller(phrase) && !words[at + 1]?.startsWith(words[at]));
  return kept.length ? kept.join('') : text;
}

export const judgeTexts = (meaning: Meaning, texts: Pair<string>): Judgement =>
  meaning.judge(bySide((side) => essenceOf(texts[side])));

/** Judging is dear, so a pair is spared it if it has no likely rival and its sides are alike. That is three pairs in four. */
const PLAIN = { soundness: 0.95, likeness: 0.5 };

/** What the model says of such pairs on average. */
export const USUAL_JUDGEMENT: Judgement = { complete: 0.98, partial: 0.019, unrelated: 0.001 };

export function judgePair(meaning: Meaning, runs: Pair<CueRun>, soundness: number, stats: TrackStats): Judgement {
  if (soundness >= PLAIN.soundness && likenessOf(runs[0], runs[1], stats) >= PLAIN.likeness) return USUAL_JUDGEMENT;
  return judgeTexts(
    meaning,
    bySide((side) => runs[side].units.map(({ text }) => text).join(' ')),
  );
}

/** The shares that the model's judgements assume. */
const ASSUMED = { complete: 0.9, partial: 0.05, unrelated: 0.05 };
/** The shares among pairs whose times agree, in two tracks of one episode. */
const USUAL = { partial: 0.002, unrelated: 0.001 };
/** Pairs on either side that show whether this is a passage of unrelated lines. */
const NEIGHBOURS = 6;
/** Free translation alone makes the model call this share of a passage unrelated. */
const FREE = 0.1;

/** For each of a run of pairs, the probabilities once it is known how rare each fault is among its neighbours. */
export function inContext(judgements: readonly Judgement[]): Judgement[] {
  return judgements.map((own, index) => {
    const near = judgements.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
    const seen =
      (near.reduce((total, { unrelated }) => total + unrelated, 0) - own.unrelated) /
      Math.max(NEIGHBOURS, near.length - 1);
    const prior = USUAL.unrelated + Math.max(0, seen - FREE);
    const complete = (own.complete * (1 - prior)) / ASSUMED.complete;
    const partial = (own.partial * USUAL.partial) / ASSUMED.partial;
    const unrelated = (own.unrelated * prior) / ASSUMED.unrelated;
    const total = complete + partial + unrelated;
    return { complete: complete / total, partial: partial / total, unrelated: unrelated / total };
  });
}
