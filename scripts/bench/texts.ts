// `texts`: the speed of aligning without times. `texts GOLD_FOLDER`: its accuracy too, and that of pairing documents.
// With `--left-out`, each series is scored by weights fitted without it, which takes about ten minutes.
import { profileOf, SIMILAR, similarities } from '../../src/align/documents';
import type { Network } from '../../src/align/lattice/network';
import { alignProse } from '../../src/align/prose';
import type { Cue } from '../../src/model/cue';
import { bySide, SIDES } from '../../src/model/pair';
import { seeded, shuffled, type Random } from '../../src/model/random';
import { cuePiecesOf, isDoubtful, isPaired } from '../../src/model/row';
import { figuresOf, goldTexts, tally, type GoldText, type Tally } from '../train/texts/gold';
import { trainOn } from '../train/texts/training';
import {
  asProse,
  asUnknownLanguages,
  diluted,
  scattered,
  withOmissions,
  withoutSharedHan,
} from '../train/texts/variants';
import { syntheticPairs } from './synthetic';

const FOLDS = 4;
const DRAWS = 20;

/** Each text lacks a different 500 sentences of the other. */
function speed(sentences: number): void {
  const pairs = [...syntheticPairs(sentences + 500)];
  const tracks = bySide((side) =>
    pairs
      .map((texts, event): Cue => ({ source: side, event, line: event + 1, text: texts[side], kind: 'dialogue' }))
      .toSpliced(Math.floor((sentences * (1 + 2 * side)) / 5), 500),
  );
  const start = process.cpuUsage();
  const { rows } = alignProse({ tracks, languages: ['zh', 'ja'] });
  const { user, system } = process.cpuUsage(start);
  const right = rows.filter(
    (row) => isPaired(row) && new Set(cuePiecesOf(row).map(({ side, cue }) => tracks[side][cue].event)).size === 1,
  );
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log({ sentences, cpuSeconds: (user + system) / 1e6, megabytes, right: right.length, of: sentences - 500 });
}

function scoreOf(text: GoldText, network?: Network): Tally {
  const found = alignProse(text, network).rows.map((row) => ({
    group: bySide((side) => row.cells[side].map(({ cue }) => cue!)),
    doubtful: isDoubtful(row),
  }));
  return tally(text, found);
}

function accuracy(texts: readonly GoldText[], leaveOut: boolean): void {
  const series = [...new Set(texts.map((text) => text.series))];
  const foldOf = (text: GoldText): number => series.indexOf(text.series) % FOLDS;
  const networks = Array.from({ length: leaveOut ? FOLDS : 0 }, (_, fold) =>
    trainOn(texts.filter((text) => foldOf(text) !== fold)),
  );
  const random = seeded(2);
  const strangerTo = (text: GoldText) =>
    texts.find((other) => series.indexOf(other.series) === (series.indexOf(text.series) + 1) % series.length)!;
  const guises: Record<string, (text: GoldText) => GoldText> = {
    'as they are': (text) => text,
    'shared Han hidden': withoutSharedHan,
    'unknown languages': asUnknownLanguages,
    'long omissions': (text) => withOmissions(text, 0.4, random),
    prose: (text) => asProse(text, random),
    'prose, Han hidden': (text) => withoutSharedHan(asProse(text, random)),
    'prose, half untranslated': (text) => diluted(asProse(text, random), 0.5, random),
    mining: (text) => scattered(asProse(text, random), asProse(strangerTo(text), random), 0.2, random),
  };
  const table: Record<string, object> = {};
  for (const [name, guise] of Object.entries(guises)) {
    const tallies = texts.map((text) => scoreOf(guise(text), networks[foldOf(text)]));
    table[name] = figuresOf(tallies);
    if (name !== 'as they are') continue;
    for (const kind of new Set(texts.map((text) => text.kind)))
      table[`  ${kind}`] = figuresOf(tallies.filter((_, at) => texts[at].kind === kind));
  }
  console.table(table);
}

/** The share of documents paired or left alone rightly, when a third of the episodes lose one side: a fifth of the documents. */
function pairedRightly(texts: readonly GoldText[], random: Random): number {
  const order = shuffled([...texts.keys()], random);
  const lone = Math.round(texts.length / 6);
  const heaps = bySide((side) => shuffled(order.toSpliced(side * lone, lone), random));
  const profiles = bySide((side) =>
    heaps[side].map((at) => profileOf(texts[at].tracks[side], texts[at].languages[side])),
  );
  const partners = bySide(() => new Map<number, number>());
  for (const { pair, score } of similarities(profiles)) {
    if (score < SIMILAR || SIDES.some((side) => partners[side].has(pair[side]))) continue;
    for (const side of SIDES) partners[side].set(pair[side], heaps[1 - side][pair[1 - side]]);
  }
  const right = SIDES.flatMap((side) =>
    heaps[side].filter((text, at) => partners[side].get(at) === (heaps[1 - side].includes(text) ? text : undefined)),
  );
  return (100 * right.length) / heaps.flat().length;
}

const [folder] = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));
speed(10_000);
if (folder) {
  const texts = goldTexts(folder);
  const draws = Array.from({ length: DRAWS }, (_, seed) => pairedRightly(texts, seeded(seed)));
  console.log({ documentsRight: draws.reduce((sum, share) => sum + share) / DRAWS, worstDraw: Math.min(...draws) });
  accuracy(texts, process.argv.includes('--left-out'));
}
