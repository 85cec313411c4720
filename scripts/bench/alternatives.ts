// Whether the rows on offer at a doubt, the present one among them, are right as often as their percentages say.
import { alignTracks } from '../../src/align';
import { sum } from '../../src/base/collections';
import { notIn } from '../../src/editing/regroup';
import { meaningFor } from '../../src/meaning';
import type { Episode } from '../../src/model/episode';
import { bySide } from '../../src/model/pair';
import { cuePiecesOf, isDoubtful, type Row } from '../../src/model/row';
import { offerAlternatives } from '../../src/services/editing/alternatives';
import { agreement, NOT_SPEECH, readGold, UNSURE, type Labelled } from '../train/gold';

const [folder, option] = process.argv.slice(2);
const BANDS = [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.01];

function offersIn(gold: Labelled): { probability: number; isRight: boolean }[] {
  const tracks = bySide((side) =>
    gold.tracks[side].map((cue) => (option === '--untimed' ? { ...cue, time: undefined } : cue)),
  );
  const texts = { tracks, languages: gold.languages };
  const episode = { ...texts, ...alignTracks(texts) } as unknown as Episode;
  const agrees = agreement(gold);
  const isRight = ({ cells }: Row): boolean => agrees(bySide((side) => cells[side].map((piece) => piece.cue!)));
  // The gold links whole cues of speech.
  const isScored = (row: Row): boolean =>
    cuePiecesOf(row).every(
      ({ side, cue, from, to }) =>
        ![UNSURE, NOT_SPEECH].includes(gold.labels[side][cue]) && to - from === tracks[side][cue].text.length,
    );
  return episode.rows.flatMap((row, index) => {
    if (!isDoubtful(row) || !isScored(row)) return [];
    const { present, others } = offerAlternatives(episode, index, meaningFor(gold.languages));
    const changes = others.map(({ rows, probability }) => ({ rows: notIn(episode.rows, rows), probability }));
    const offers = [{ rows: [row], probability: present }, ...changes];
    if (!others.length || !offers.every(({ rows }) => rows.every(isScored))) return [];
    return offers.map(({ rows, probability }) => ({ probability, isRight: rows.every(isRight) }));
  });
}

const offers = readGold(folder).flatMap(offersIn);
console.table(
  BANDS.slice(1).map((to, at) => {
    const band = offers.filter(({ probability }) => probability >= BANDS[at] && probability < to);
    const percent = (part: number): number => Math.round((100 * part) / (band.length || 1));
    const [claimed, right] = [
      sum(band.map(({ probability }) => probability)),
      band.filter(({ isRight }) => isRight).length,
    ];
    return { from: BANDS[at], offers: band.length, claimed: percent(claimed), right: percent(right) };
  }),
);
