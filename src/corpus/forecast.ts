// What more work would buy, going by the aligner's confidence, which is the probability that a row is a true pair.
import { sum } from '../base/collections';
import type { Episode } from '../model/episode';
import { isChecked, isDoubtful, isDropped, isPaired, type Row } from '../model/row';
import { findSentences, standingOf } from '../sentences';

/** A sentence's rows, and the probability that any of them is wrong. */
export interface Risk {
  readonly rows: readonly number[];
  readonly risk: number;
}

/** What an episode adds to a forecast. */
export interface Prospects {
  /** Of each exported sentence. */
  readonly risks: Float32Array;
  /** Exported sentences that neither a person nor the aligner has judged, such as a table's. Their risk is given as 0. */
  readonly unscored: number;
  readonly doubts: number;
  /** The sentences that only a doubt keeps out, and how many of those are likely to be right as they stand. */
  readonly heldBack: number;
  readonly rightAsTheyStand: number;
}

function chanceRight(row: Row): number {
  if (isChecked(row)) return 1;
  return row.state.is === 'suggested' ? row.state.confidence : 0;
}

/** Songs are left out, as they are from a corpus. */
export function assessSentences(episode: Episode): { exported: Risk[]; heldBack: Risk[] } {
  const [exported, heldBack]: Risk[][] = [[], []];
  for (const sentence of findSentences(episode).all) {
    const rows = sentence.rows.map((index) => episode.rows[index]);
    if (sentence.kind === 'lyric' || !rows.every(isPaired) || rows.some(isDropped)) continue;
    const risk = 1 - rows.reduce((chance, row) => chance * chanceRight(row), 1);
    (standingOf(episode, sentence) === 'whole' ? exported : heldBack).push({ rows: sentence.rows, risk });
  }
  return { exported, heldBack };
}

export function findProspects(episode: Episode): Prospects {
  const { exported, heldBack } = assessSentences(episode);
  return {
    risks: Float32Array.from(exported, ({ risk }) => risk),
    unscored: exported.filter(({ rows, risk }) => !risk && !rows.every((index) => isChecked(episode.rows[index])))
      .length,
    doubts: episode.rows.filter(isDoubtful).length,
    heldBack: heldBack.length,
    rightAsTheyStand: heldBack.reduce((sum, { risk }) => sum + 1 - risk, 0),
  };
}

/** Checking so many of the least sure exported pairs would find about so many bad ones. */
export interface Checking {
  readonly pairs: number;
  readonly bad: number;
  /** The risk of the last of them. */
  readonly leastRisk: number;
}

export interface Forecast extends Omit<Prospects, 'risks'> {
  /** The exported pairs but for the unscored, and how many of them are likely to be bad. */
  readonly pairs: number;
  readonly bad: number;
  readonly checking: readonly Checking[];
}

const SHARES_CHECKED = [0.01, 0.05, 0.2];

export function makeForecast(episodes: readonly Prospects[]): Forecast {
  const total = (field: Exclude<keyof Prospects, 'risks'>): number =>
    episodes.reduce((count, episode) => count + episode[field], 0);
  const risks = Float32Array.from(episodes.flatMap((episode) => [...episode.risks]));
  risks.sort().reverse();
  const pairs = risks.length - total('unscored');
  const checking = [...new Set(SHARES_CHECKED.map((share) => Math.ceil(share * pairs)))]
    .filter((count) => risks[count - 1] > 0)
    .map((count) => ({ pairs: count, bad: sum(risks.subarray(0, count)), leastRisk: risks[count - 1] }));
  return {
    pairs,
    bad: sum(risks),
    checking,
    unscored: total('unscored'),
    doubts: total('doubts'),
    heldBack: total('heldBack'),
    rightAsTheyStand: total('rightAsTheyStand'),
  };
}
