// The graph of all ways to cover two timed tracks with candidates. Cues of both sides stand in one queue by time; a
// node is the first cue not yet used, with a bit for each later cue that is. So each alignment is exactly one path,
// and pairs may cross or enclose one another where people speak at once.
import { SIDES, type Pair, type Side } from '../../model/pair';
import type { Graph } from '../lattice/lattice';
import type { Candidate } from './candidates';
import { sameScreen, type Utterance } from './unit';

/** The bits of a small integer: how far along the queue one group can reach. */
const REACH = 30;
/** Past this many nodes at one cue, the moment is too crowded to try every crossing. */
const CROWD = 60;
/** In log odds: crossing is usual where both sides speak at once, and rare between the rows of one screen. */
const CROSSING = { bothSimultaneous: 0.5, oneSimultaneous: 1.5, stacked: 6 };

/** What it costs to pair a cue after a later one of its side. Gold alignments seldom show this, so it is not learned. */
function crossingPenalty([a, b]: Candidate): number {
  const x = a!.units[0];
  const y = b!.units[0];
  if (x.simultaneous && y.simultaneous) return CROSSING.bothSimultaneous;
  if (x.simultaneous || y.simultaneous) return CROSSING.oneSimultaneous;
  const stacked = (unit: Utterance) => sameScreen(unit, unit.next);
  return stacked(x) || stacked(y) ? CROSSING.stacked : Infinity;
}

interface Move {
  readonly candidate: number;
  readonly uses: number;
  /** The cues that come after the move's first on either side. To find one of them used is to cross. */
  readonly later: number;
  /** What the move costs when it crosses. */
  readonly penalty: number;
}

function movesOf(queue: readonly (readonly [Side, number])[], candidates: readonly Candidate[]): Move[][] {
  const places: Pair<number[]> = [[], []];
  queue.forEach(([side, item], place) => (places[side][item] = place));
  const ofSideOne = new Int32Array(queue.length + 1);
  for (let place = queue.length - 1; place >= 0; place--)
    ofSideOne[place] = (ofSideOne[place + 1] << 1) | queue[place][0];

  const moves = queue.map((): Move[] => []);
  const placeOf = (runs: Candidate, side: Side) => (runs[side] && places[side][runs[side].items[0]]) ?? Infinity;
  candidates.forEach((runs, candidate) => {
    const first = Math.min(placeOf(runs, 0), placeOf(runs, 1));
    const takesOnePlace = Math.max(placeOf(runs, 0), placeOf(runs, 1)) === Infinity;
    if (takesOnePlace) return moves[first].push({ candidate, uses: 1, later: 0, penalty: 0 });
    let uses = 0;
    let later = 0;
    for (const side of SIDES) {
      for (const item of runs[side]!.items) {
        const step = places[side][item] - first;
        if (step < 0 || step >= REACH) return;
        uses |= 1 << step;
      }
      later |= (side ? ofSideOne[first] : ~ofSideOne[first]) & (-1 << (placeOf(runs, side) - first));
    }
    moves[first].push({ candidate, uses, later, penalty: crossingPenalty(runs) });
  });
  return moves;
}

/** `queue` holds every item once, as its side and index. A settled pair stands in it by its first side alone. */
export function buildCoverGraph(queue: readonly (readonly [Side, number])[], candidates: readonly Candidate[]): Graph {
  const moves = movesOf(queue, candidates);
  // A node is numbered when first reached, so the last place's only node is swapped with the highest at the end.
  const nodesAt = Array.from({ length: queue.length + 1 }, () => new Map<number, number>());
  nodesAt[0].set(0, 0);
  let nodes = 1;
  const [from, to, group, penalties]: number[][] = [[], [], [], []];
  for (let place = 0; place < queue.length; place++) {
    const crowded = nodesAt[place].size > CROWD;
    for (const [used, node] of nodesAt[place]) {
      for (const { candidate, uses, later, penalty } of moves[place]) {
        const crosses = (used & later) !== 0;
        if (used & uses || (crosses && (crowded || penalty === Infinity))) continue;
        const taken = used | uses;
        const advance = 31 - Math.clz32(~taken & (taken + 1));
        const ahead = nodesAt[place + advance];
        let next = ahead.get(taken >> advance);
        if (next === undefined) {
          if (ahead.size > 4 * CROWD && uses !== 1) continue;
          ahead.set(taken >> advance, (next = nodes++));
        }
        from.push(node);
        to.push(next);
        group.push(candidate);
        penalties.push(crosses ? penalty : 0);
      }
    }
    if (place) nodesAt[place].clear();
  }
  const last = nodesAt[queue.length].get(0);
  const renumbered = (list: number[]) =>
    new Int32Array(list).map((node) => (node === last ? nodes - 1 : node === nodes - 1 ? last! : node));
  return {
    nodes,
    from: renumbered(from),
    to: renumbered(to),
    group: new Int32Array(group),
    penalty: new Float32Array(penalties),
  };
}
