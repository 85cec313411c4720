// How many keys it takes to clear every doubtful row to the gold. A simulated annotator, who knows the gold, searches
// the editor's own key map and commands for a short way to mend the passage that the focus has come to.
import { alignTracks } from '../../src/align';
import { sum } from '../../src/base/collections';
import { applyPatch, selectRow } from '../../src/model/change';
import { bySide } from '../../src/model/pair';
import { isDropped, isDoubtful, isTouched, type Row } from '../../src/model/row';
import { offerAlternatives } from '../../src/services/editing/alternatives';
import { COMMANDS } from '../../src/web/editor/commands';
import { modeOf, type CommandContext } from '../../src/web/editor/state/command';
import { commandFor } from '../../src/web/editor/state/keymap';
import { FIRST_VIEW, inQuestion } from '../../src/web/editor/state/view';
import { agreement, labelsIn, readGold, UNSURE, type Labelled } from '../train/gold';
import { mark } from '../train/score';

/** Of two ways that are equally short, the one with the earlier keys is taken. */
// prettier-ignore
const KEYS = [
  '0', 'Enter', 'N', '1', '2', '3', 'D', 'M', 'Shift+M', 'S', 'X', 'U', 'Shift+D', 'Alt+ArrowUp', 'Alt+ArrowDown',
  'ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'L',
];

/** How many ways are followed at once. A wider search finds shorter ones. */
const BEAM = 150;
const PATIENCE = 80;

function press(context: CommandContext, key: string): CommandContext | undefined {
  const { episode, selection, view } = context;
  const id = commandFor(key, modeOf(view));
  const isOffered = /^\d$/.test(key) && isDoubtful(episode.rows[selection.row]);
  const offered = isOffered ? { ...offerAlternatives(episode, selection.row), episode, row: selection.row } : undefined;
  // Elsewhere this key does no more than Enter.
  if (id === 'keep' && (!offered || inQuestion(offered).length < 2)) return undefined;
  const result = id && COMMANDS[id].act({ ...context, view: { ...view, offered } });
  if (!result || result instanceof Promise || 'refused' in result) return undefined;
  if ('select' in result) return { ...context, selection: result.select };
  // The gold links whole cues, so the tools that cut inside one are of no use.
  if ('show' in result) return result.show.tool ? undefined : { ...context, view: { ...view, ...result.show } };
  return { ...context, episode: applyPatch(episode, result), selection: result.selection.after, view: FIRST_VIEW };
}

const cuesOf = (row: Row) => bySide((side) => row.cells[side].map((piece) => piece.cue!));

const labelsOf = (gold: Labelled, row: Row): number[] => labelsIn(gold, cuesOf(row));

/** Returns how far a row is from being right and settled: 0 when it is, and more for each misplaced cue. */
function distances(gold: Labelled): (row: Row) => number {
  const agrees = agreement(gold);
  return (row) => {
    const labels = labelsOf(gold, row);
    const isRight = isDropped(row) ? labels.every((label) => label < 0) : agrees(cuesOf(row));
    const misplaced = labels.map((label) => {
      const mates = labels.filter((other) => other === label).length;
      return label < 0 ? 1 : labels.length - mates + gold.sizes[label] - mates;
    });
    return (isRight ? 0 : sum(misplaced)) + Number(isDoubtful(row));
  };
}

/** A row, the rows that share a gold pair with it, and so on. */
function passageAt(gold: Labelled, rows: readonly Row[], index: number): Set<Row> {
  const passage = new Set([rows[index]]);
  for (const row of passage) {
    const pairs = labelsOf(gold, row).filter((label) => label >= 0);
    for (const other of rows) if (labelsOf(gold, other).some((label) => pairs.includes(label))) passage.add(other);
  }
  return passage;
}

interface Way {
  readonly context: CommandContext;
  readonly keys: readonly string[];
  readonly distance: number;
}

/** Keys that leave the focused passage right, spoil nothing else, and arrive at the next doubtful row. */
function mend(gold: Labelled, distanceOf: (row: Row) => number, start: CommandContext): Way {
  const passage = passageAt(gold, start.episode.rows, start.selection.row);
  const bystanders = new Set(start.episode.rows.filter((row) => !passage.has(row)));
  const seen = new Set<string>();
  let ways: Way[] = [{ context: start, keys: [], distance: Infinity }];
  while (ways[0]?.keys.length < PATIENCE) {
    const longer: Way[] = [];
    for (const way of ways) {
      for (const key of KEYS) {
        const context = press(way.context, key);
        if (!context) continue;
        const { episode, selection, view } = context;
        const atStake = episode.rows.filter((row) => !bystanders.has(row));
        const next = { context, keys: [...way.keys, key], distance: sum(atStake.map(distanceOf)) };
        if (!next.distance && (isDoubtful(episode.rows[selection.row]) || !episode.rows.some(isDoubtful))) return next;
        const [first, last] = [atStake[0], atStake.at(-1)!].map((row) => episode.rows.indexOf(row));
        const name = JSON.stringify([atStake.map((row) => [cuesOf(row), row.state.is]), selection, view.picked]);
        if (seen.has(name) || selection.row < first - 1 || selection.row > last + 1) continue;
        const picked = view.picked.map(
          ({ row, side, piece }) => gold.labels[side][cuesOf(episode.rows[row])[side][piece]],
        );
        if (picked.some((label) => label < 0 || label !== picked[0])) continue;
        seen.add(name);
        longer.push(next);
      }
    }
    ways = longer.sort((a, b) => a.distance - b.distance).slice(0, BEAM);
  }
  throw new Error(`${gold.name}: no way was found to mend row ${start.selection.row + 1}`);
}

function clear(gold: Labelled) {
  const { name, series, tracks, languages } = gold;
  const { rows, clock } = alignTracks({ tracks, languages });
  const episode = { id: name, name, series, languages, sources: [], tracks, aside: {}, rows, clock };
  const distanceOf = distances(gold);
  let context: CommandContext = {
    episode,
    selection: selectRow(0),
    signature: { by: 'bench', at: 0 },
    view: FIRST_VIEW,
  };
  const stops: { keys: readonly string[]; isScored: boolean }[] = [];
  while (context.episode.rows.some(isDoubtful)) {
    const focused = context.episode.rows[context.selection.row];
    const way = isDoubtful(focused) ? mend(gold, distanceOf, context) : { context: press(context, 'N')!, keys: ['N'] };
    stops.push({ keys: way.keys, isScored: labelsOf(gold, focused).some((label) => label !== UNSURE) });
    context = way.context;
  }
  const unseen = context.episode.rows.filter((row) => !isTouched(row));
  return { gold, stops, doubtful: rows.filter(isDoubtful).length, confident: mark(gold, unseen) };
}

function figuresOf(results: readonly ReturnType<typeof clear>[]) {
  const pairs = sum(results.map(({ gold }) => gold.sizes.length));
  const perHundred = (count: number) => Number(((100 * count) / pairs).toFixed(1));
  const stops = results.flatMap((result) => result.stops);
  const keys = stops.flatMap((stop) => stop.keys);
  const scored = stops.filter(({ isScored }) => isScored);
  const confident = results.flatMap((result) => result.confident);
  return {
    episodes: results.length,
    pairs,
    'doubtful/100': perHundred(sum(results.map(({ doubtful }) => doubtful))),
    'keys/100': perHundred(keys.length),
    'with modifiers': perHundred(keys.flatMap((key) => key.split('+')).length),
    'if all were scored': perHundred((stops.length * sum(scored.map((stop) => stop.keys.length))) / scored.length),
    'worst episode': Math.max(
      ...results.map((each) =>
        Math.round((100 * sum(each.stops.map((stop) => stop.keys.length))) / each.gold.sizes.length),
      ),
    ),
    confident: confident.length,
    'not exact': confident.filter(({ exact }) => !exact).length,
    'not sound': confident.filter(({ sound }) => !sound).length,
  };
}

const [folder] = process.argv.slice(2);
if (folder) {
  const results = readGold(folder).map(clear);
  const kinds = [...new Set(results.map(({ gold }) => gold.kind))].sort();
  const byKind = kinds.map((kind) => [kind, figuresOf(results.filter(({ gold }) => gold.kind === kind))]);
  console.table({ ...Object.fromEntries(byKind), all: figuresOf(results) });
  const ways = results.flatMap(({ stops }) => stops.map(({ keys }) => keys.join(' ')));
  const counted = [...new Set(ways)].map((way) => ({ way, stops: ways.filter((each) => each === way).length }));
  console.table(counted.sort((a, b) => b.stops - a.stops).slice(0, 10));
} else console.log('Skipped: give a folder of episodes with gold alignments.');
