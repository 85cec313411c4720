// What an annotator is offered in place of a row: the aligner's other groupings and the repairs, on one scale.
import { findAlternatives } from '../../align';
import { pooled, type Alternatives } from '../../model/alternative';
import { sum } from '../../base/collections';
import { findRepairs } from '../../editing/repairs';
import { judgeTexts } from '../../align/timed/content';
import type { Meaning } from '../../meaning';
import type { ClockMap } from '../../model/clock';
import type { Episode } from '../../model/episode';
import { isDoubtful, isHeld, type Row } from '../../model/row';
import type { Library } from '../library';
import { readEpisode } from '../library/episodes';
import { libraryMeaning } from './meaning';

const MOST_OFFERED = 3;
/** A less likely alternative is not worth the time to read. */
const LEAST_PROBABILITY = 0.05;

/** A repair keeps the row's cues together, so its share comes out of the row's own. */
function withRepairs(found: Alternatives, { tracks, rows }: Episode, index: number, meaning: Meaning): Alternatives {
  const repairs = findRepairs(tracks, rows, index, {
    // A pair that lacks only a gasp needs no repair.
    completeness: (texts) => Math.max(meaning.judge(texts).complete, judgeTexts(meaning, texts).complete),
    similarity: (texts) => meaning.similarity(texts),
  }).map((repair) => ({ ...repair, probability: repair.probability * found.present }));
  const present = found.present - sum(repairs.map(({ probability }) => probability));
  return { present, others: pooled([...found.others, ...repairs]) };
}

/** The search cannot reach a pair that was found out of step, so its share is its confidence. */
function withMined(found: Alternatives, { state }: Row): Alternatives {
  if (state.is !== 'suggested' || state.reason !== 'mined') return found;
  const others = found.others.map((other) => ({ ...other, probability: other.probability * (1 - state.confidence) }));
  return { present: state.confidence, others };
}

export function offerAlternatives(episode: Episode, index: number, meaning?: Meaning): Alternatives {
  const found = withMined(findAlternatives(episode, index), episode.rows[index]);
  const { present, others } = meaning ? withRepairs(found, episode, index, meaning) : found;
  return {
    present,
    others: others.filter(({ probability }) => probability >= LEAST_PROBABILITY).slice(0, MOST_OFFERED),
  };
}

export type FindAlternatives = (rows: readonly Row[], index: number) => Alternatives;

/** Asks once about the whole episode, so that the aligner has it ready for questions about a few rows. */
export async function prepareAlternatives(library: Library, id: string, clock: ClockMap): Promise<FindAlternatives> {
  const episode = { ...(await readEpisode(library, id)), clock };
  const meaning = await libraryMeaning(library, episode.languages);
  const firstDoubt = episode.rows.findIndex((row) => isDoubtful(row) && !isHeld(row));
  findAlternatives(episode, Math.max(0, firstDoubt));
  return (rows, index) => offerAlternatives({ ...episode, rows }, index, meaning);
}
