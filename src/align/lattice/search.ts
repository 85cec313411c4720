// A path's probability grows with the exponential of its groups' scores. All of this takes time in step with the edges.
import type { Network } from '../../base/network';
import { isPair, type Graph, type Group, type Lattice } from './lattice';

/** A term this far below another, in logarithms, adds nothing that matters. */
const NEGLIGIBLE = 16;

function logSum(a: number, b: number): number {
  if (a > b) return a - b > NEGLIGIBLE ? a : a + Math.log(1 + Math.exp(b - a));
  return b - a < NEGLIGIBLE ? b + Math.log(1 + Math.exp(a - b)) : b;
}

/** For each node, the logarithm of the summed weight of all ways from it to the end. */
function remainders({ nodes, from, to, group, penalty }: Graph, scores: Float64Array): Float64Array {
  const rest = new Float64Array(nodes).fill(-Infinity);
  rest[nodes - 1] = 0;
  for (let edge = from.length - 1; edge >= 0; edge--) {
    rest[from[edge]] = logSum(rest[from[edge]], rest[to[edge]] + scores[group[edge]] - (penalty ? penalty[edge] : 0));
  }
  return rest;
}

/** The probability that each group is part of the alignment (forward-backward). */
export function posteriors(graph: Graph, scores: Float64Array): Float64Array {
  const { from, to, group, penalty } = graph;
  const rest = remainders(graph, scores);
  const reached = new Float64Array(graph.nodes);
  const result = new Float64Array(scores.length);
  reached[0] = 1;
  for (let edge = 0; edge < from.length; edge++) {
    if (reached[from[edge]] === 0) continue;
    const choice = rest[to[edge]] + scores[group[edge]] - (penalty ? penalty[edge] : 0) - rest[from[edge]];
    if (!(choice > -NEGLIGIBLE)) continue;
    const flow = reached[from[edge]] * Math.exp(choice);
    reached[to[edge]] += flow;
    result[group[edge]] += flow;
  }
  return result;
}

/** The groups, in order, along the path with the greatest sum of `gains`. */
export function bestPath({ nodes, from, to, group }: Graph, gains: Float64Array): number[] {
  const best = new Float64Array(nodes).fill(-Infinity);
  const arrival = new Int32Array(nodes);
  best[0] = 0;
  for (let edge = 0; edge < from.length; edge++) {
    const gain = best[from[edge]] + gains[group[edge]];
    if (gain <= best[to[edge]]) continue;
    best[to[edge]] = gain;
    arrival[to[edge]] = edge;
  }
  const path: number[] = [];
  for (let node = nodes - 1; node > 0; node = from[arrival[node]]) path.push(group[arrival[node]]);
  return path.reverse();
}

export interface Choice {
  readonly items: Group;
  readonly probability: number;
}

/** Below this, a group is no rival to the one chosen. */
const UNLIKELY = 0.005;

/** The alignment that puts the most items in their right group, on average, and the groups that it passed over. */
export function bestAlignment(lattice: Lattice, scores: Float64Array): { chosen: Choice[]; rivals: Choice[] } {
  const chances = posteriors(lattice, scores);
  const choiceOf = (group: number) => ({ items: lattice.itemsOf(group), probability: Math.min(1, chances[group]) });
  const likely = new Map<number, Choice>();
  const gains = new Float64Array(chances.length).fill(-UNLIKELY);
  for (let group = 0; group < chances.length; group++) {
    if (chances[group] < UNLIKELY) continue;
    const choice = choiceOf(group);
    likely.set(group, choice);
    gains[group] = choice.probability * (choice.items[0].length + choice.items[1].length);
  }
  const path = bestPath(lattice, gains);
  const chosen = path.map((group) => likely.get(group) ?? choiceOf(group));
  for (const group of path) likely.delete(group);
  return { chosen, rivals: [...likely.values()] };
}

/** The best alignment's pairs that are likelier right than wrong, and so worth learning from. */
export const likelyPairs = (lattice: Lattice, scores: Float64Array): Group[] =>
  bestAlignment(lattice, scores).chosen.flatMap(({ items, probability }) =>
    isPair(items) && probability >= 0.5 ? [items] : [],
  );

export interface ScoredPath {
  readonly groups: readonly Group[];
  readonly probability: number;
}

/** The likeliest whole alignments of a small lattice, best first. Paths that differ only in order count as one. */
export function likeliest(lattice: Lattice, scores: Float64Array, count: number): ScoredPath[] {
  const { nodes, from, to, group, penalty } = lattice;
  const rest = remainders(lattice, scores);
  const beams = Array.from({ length: nodes }, () => new Map<string, { path: number[]; score: number }>());
  const bestAt = (node: number) => [...beams[node].values()].sort((a, b) => b.score - a.score).slice(0, count);
  beams[0].set('', { path: [], score: -rest[0] });
  for (let edge = 0; edge < from.length; edge++) {
    for (const earlier of bestAt(from[edge])) {
      const score = earlier.score + scores[group[edge]] - (penalty?.[edge] ?? 0);
      if (score + rest[to[edge]] < -NEGLIGIBLE) break;
      const path = [...earlier.path, group[edge]];
      const key = path.toSorted().join();
      beams[to[edge]].set(key, { path, score: logSum(score, beams[to[edge]].get(key)?.score ?? -Infinity) });
    }
  }
  return bestAt(nodes - 1).map(({ path, score }) => ({
    groups: path.map((id) => lattice.itemsOf(id)),
    probability: Math.min(1, Math.exp(score)),
  }));
}

/** The network's score for each of the lattice's groups. */
export function scoreGroups(network: Network, lattice: Lattice): Float64Array {
  const scores = new Float64Array(lattice.groups);
  const features = new Float32Array(network.inputs);
  for (let group = 0; group < scores.length; group++) {
    lattice.describe(group, features.fill(0));
    scores[group] = network.score(features);
  }
  return scores;
}
