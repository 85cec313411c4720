// Each pass over two texts teaches the next: first a rough alignment, then the network's until it settles.
import type { Network } from '../../base/network';
import { bySide, type Pair } from '../../model/pair';
import type { Weighed } from '../aligner';
import { bandedLattice, type Band } from '../lattice/banded';
import { isPair, type Group, type Lattice } from '../lattice/lattice';
import { likelyPairs, scoreGroups } from '../lattice/search';
import { bandAlong, bandAround, samplePassages, wholeBand } from './band';
import { TextEvidence } from './features';
import { findGuide, surplusOf, type Guide } from './guide';
import { buildPassages } from './passage';
import { lineEndsIn, sizesOf, textsOf, type ProseSentences } from './sentence';
import { AlignmentStats, type ProseContext } from './stats';

/** How far, in sentences, the network may stray from the guide, and a guide from the pass before it. */
const NETWORK_REACH = 4;
const GUIDE_REACH = { usual: 300, withClues: 60 };
/** A first guide searches this many pairs of sentences whole. In longer texts it keeps within reach of landmarks. */
const MOST_CELLS = 1e7;
/** A landmark is a passage in every so many sentences. Where clues are many a short one is found, and elsewhere a long one. */
const LANDMARKS = {
  short: { every: 400, length: 12, most: 160 },
  long: { every: 1000, length: 100, most: 20 },
};
/** The guide keeps nearer to landmarks that show no long omission. */
const [LANDMARK_REACH, IN_STEP_REACH] = [700, 200];
/** Where this share of a pass's pairs were already in the pass before, another would learn nothing new. */
const SETTLED = 0.8;
const MOST_PASSES = 4;
/** How far learned translations count beside a network's score. The model of meaning knows much the same. */
const LEARNED = { alone: 0.85, withMeaning: 0.25 };
/** Where fewer pairs than usual run over the end of a line, each that does costs more. */
const SPANNING = { usual: 0.15, weight: 2 };

/** What stands where a rare character could not be read. */
const LOST_LETTER = /[〓\p{Co}]/u;

/** For texts that the model of meaning understands, and for the rest. */
export type Networks = Readonly<Record<'meaning' | 'plain', Network>>;

/** An alignment, and what it teaches. */
export interface Pass {
  readonly pairs: readonly Group[];
  readonly stats: AlignmentStats;
}

export function learnFromPairs(texts: ProseSentences, setting: ProseContext, pairs: readonly Group[]): Pass {
  const matches = pairs.map((pair) => bySide((side) => pair[side].map((at) => texts[side][at])));
  return { pairs, stats: new AlignmentStats(texts, setting, matches) };
}

/** Where the first guide looks. Each landmark is sought in all of the other text. */
function firstBand(texts: ProseSentences, stats: AlignmentStats): Band {
  const [n, m] = sizesOf(texts);
  if (n * m <= MOST_CELLS || Math.min(n, m) <= LANDMARK_REACH) return wholeBand([n, m]);
  function seek({ every, length, most }: typeof LANDMARKS.short): { landmarks: Group[]; isSure: boolean } {
    const places = samplePassages(n, Math.min(most, Math.ceil(n / every)), length);
    const sample: ProseSentences = [places.map((at) => texts[0][at]), texts[1]];
    const guide = findGuide(buildPassages(sample, stats), stats, wholeBand(sizesOf(sample)));
    const landmarks = guide.pairs.map(([a, b]): Group => [[places[a[0]]], b]);
    return { landmarks, isSure: surplusOf(guide, places.length) > places.length };
  }
  const { landmarks, isSure } = seek(LANDMARKS.short);
  return isSure
    ? bandAlong(landmarks, [n, m], IN_STEP_REACH, LANDMARK_REACH)
    : bandAround(seek(LANDMARKS.long).landmarks, [n, m], LANDMARK_REACH);
}

export const roughGuide = (texts: ProseSentences, stats: AlignmentStats): Guide =>
  findGuide(buildPassages(texts, stats), stats, firstBand(texts, stats));

export const roughPass = (texts: ProseSentences, setting: ProseContext): Pass =>
  learnFromPairs(texts, setting, roughGuide(texts, new AlignmentStats(texts, setting)).pairs);

/** `earlier` pairs spare the guide a search of the whole. */
export function buildLattice(
  texts: ProseSentences,
  stats: AlignmentStats,
  earlier?: readonly Group[],
): { lattice: Lattice; omitted: Pair<Uint8Array> } {
  const [passages, sizes] = [buildPassages(texts, stats), sizesOf(texts)];
  const reach = stats.sharedClues > 1 ? GUIDE_REACH.withClues : GUIDE_REACH.usual;
  const guide = findGuide(passages, stats, earlier ? bandAround(earlier, sizes, reach) : firstBand(texts, stats));
  const evidence = new TextEvidence(passages, stats, guide);
  return { lattice: bandedLattice(bandAround(guide.pairs, sizes, NETWORK_REACH), evidence), omitted: guide.omitted };
}

/** What the networks do not see: learned translations, and how seldom these texts' pairs run over a line's end. */
export function learnedScores(lattice: Lattice, texts: ProseSentences, stats: AlignmentStats): Float64Array {
  const weigher = stats.translator.weigher(textsOf(texts));
  const weight = stats.alignsByMeaning ? LEARNED.withMeaning : LEARNED.alone;
  const cost = SPANNING.weight * Math.max(0, Math.log(SPANNING.usual / stats.spanning));
  return new Float64Array(lattice.groups).map((_, group) => {
    const items = lattice.itemsOf(group);
    if (!isPair(items)) return 0;
    return weight * weigher(items) - cost * lineEndsIn(bySide((side) => items[side].map((at) => texts[side][at])));
  });
}

export function weigh(
  networks: Networks,
  texts: ProseSentences,
  stats: AlignmentStats,
  earlier?: readonly Group[],
): Weighed {
  const { lattice, omitted } = buildLattice(texts, stats, earlier);
  // Where each text goes its own way, some sentences will look alike by chance.
  const isAstray = ([a, b]: Group) => omitted[0][a[0]] && omitted[1][b[0]];
  const lacksLetter = (group: Group) =>
    isPair(group) && group.some((items, side) => items.some((item) => LOST_LETTER.test(texts[side][item].text)));
  const veto = (group: Group) => (isAstray(group) ? 'weak' : lacksLetter(group) ? 'gaiji' : undefined);
  const scores = scoreGroups(stats.alignsByMeaning ? networks.meaning : networks.plain, lattice);
  learnedScores(lattice, texts, stats).forEach((score, group) => (scores[group] += score));
  return { lattice, scores, veto };
}

export function lastPass(
  networks: Networks,
  texts: ProseSentences,
  setting: ProseContext,
): { weighed: Weighed; stats: AlignmentStats } {
  let { pairs, stats } = roughPass(texts, setting);
  for (let passes = 1; ; passes++) {
    const weighed = weigh(networks, texts, stats, pairs);
    const next = likelyPairs(weighed.lattice, weighed.scores);
    const partners = new Map(pairs.map(([a, b]) => [a[0], b[0]]));
    const kept = next.filter(([a, b]) => partners.get(a[0]) === b[0]).length;
    const isSure = kept >= SETTLED * Math.max(next.length, pairs.length);
    if ((isSure && passes >= (stats.alignsByMeaning ? 1 : 2)) || passes === MOST_PASSES) return { weighed, stats };
    ({ pairs, stats } = learnFromPairs(texts, setting, next));
  }
}
