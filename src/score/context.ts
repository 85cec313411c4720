// What an episode knows of a pair beyond its text. It is plain data, so that another thread can do the scoring.
import { shareOf, sum } from '../base/collections';
import { clamp } from '../base/statistics';
import type { Cue } from '../model/cue';
import { SIDES } from '../model/pair';
import type { Row } from '../model/row';
import { kindsOf, pairBeside, type Joinable } from '../sentences/joints';
import { readerFor } from '../sentences/reader';
import { LONGEST_CALL, meaningfulWords, TITLE } from './cries';

export interface Context {
  /** That the rows are rightly paired. */
  readonly confidence: number;
  /** Only Chinese-Japanese subtitles have one. */
  readonly scene?: Scene;
}

export interface Scene {
  /** The log odds that a sentence goes on over the joint before the pair, the one after it, and its weakest own. */
  readonly joints: { readonly before: number; readonly after: number; readonly inner?: number };
  /** The captions say that another speaker starts inside it. */
  readonly hasTurn: boolean;
  /** How many more Chinese cues it has than rows. */
  readonly extraCues: number;
  readonly seconds: number;
  readonly isSung: boolean;
  /** How often the episode says its words, and whether it ever gives them all a title or makes them a speaker. */
  readonly mentions: number;
  readonly isCalled: boolean;
  /** The share of the episode's rows that the aligner is not certain of. */
  readonly unsure: number;
}

/** A pair's first row, and all of them if it has several. */
export interface PairRows {
  readonly row: number;
  readonly rows?: readonly number[];
}

const CERTAIN = 0.995;
/** The log odds where there is no joint, or a person or a long pause has settled it. */
const SETTLED = 10;

const confidenceOf = ({ state }: Row): number => (state.is === 'suggested' ? state.confidence : 1);

function callFinder(track: readonly Cue[]): (text: string) => Pick<Scene, 'mentions' | 'isCalled'> {
  const script = track.map(({ text, speaker }) => (speaker ? `${speaker}さん ${text}` : text)).join('\n');
  return (text) => {
    const stems = text.length > LONGEST_CALL ? [] : meaningfulWords(text).map((word) => word.replace(TITLE, ''));
    if (!stems.length) return { mentions: 0, isCalled: false };
    const sequels = stems.map((stem) => script.split(stem).slice(1));
    return {
      mentions: Math.min(...sequels.map(({ length }) => length)),
      isCalled: sequels.every((texts) =>
        texts.some((sequel) => /^(?:さん|ちゃん|くん|君|さま|様|先生|先輩|殿)/.test(sequel)),
      ),
    };
  };
}

function sceneReader(episode: Joinable): ((rows: readonly number[]) => Scene) | undefined {
  const { tracks, languages, rows } = episode;
  const [zh, ja] = ['zh', 'ja'].map((language) => languages.indexOf(language));
  if (zh < 0 || ja < 0 || !tracks.every((track) => track[0]?.time)) return undefined;
  const kinds = kindsOf(episode);
  const readings = rows.map(readerFor(episode));
  const unsure = shareOf(rows, (row) => confidenceOf(row) < CERTAIN);
  const findCalls = callFinder(tracks[ja]);

  function oddsOf(from?: number, to?: number): number {
    if (from === undefined || to === undefined || kinds[from] === 'lyric') return -SETTLED;
    // Text that a person typed has no line to read.
    if (!readings[from].lines.every(Boolean) || !readings[to].lines.every(Boolean)) return -SETTLED;
    const [earlier, later] = [pairBeside(rows, kinds, from, -1), pairBeside(rows, kinds, to, 1)];
    const odds = readings[from].oddsOf(readings[to], readings[earlier ?? -1], undefined, readings[later ?? -1]);
    return clamp(odds, -SETTLED, SETTLED);
  }

  return (indexes) => {
    const [first, last] = [indexes[0], indexes[indexes.length - 1]];
    const cells = SIDES.map((side) =>
      indexes
        .flatMap((index) => rows[index].cells[side])
        .flatMap((piece) => (piece.cue === undefined ? [] : { piece, cue: tracks[piece.side][piece.cue] })),
    );
    const inner = indexes.slice(1).map((index, at) => oddsOf(indexes[at], index));
    return {
      joints: {
        before: oddsOf(pairBeside(rows, kinds, first, -1), first),
        after: oddsOf(last, pairBeside(rows, kinds, last, 1)),
        inner: inner.length ? Math.min(...inner) : undefined,
      },
      hasTurn: cells.some((cell) =>
        cell.some(
          ({ piece, cue }, at) =>
            (at && cue.newSpeaker) || (cue.turn && cue.text.slice(piece.from, piece.to).trim().includes('\n')),
        ),
      ),
      extraCues: Math.max(0, cells[zh].length - indexes.length),
      seconds: sum(cells[zh].map(({ cue: { time } }) => (time ? time.end - time.start : 0))) / 1000,
      isSung: kinds[first] === 'lyric',
      ...findCalls(indexes.length > 1 ? '' : (readings[first].lines[ja]?.text ?? '')),
      unsure,
    };
  };
}

export function contextsOf(episode: Joinable, pairs: readonly PairRows[]): Context[] {
  const readScene = sceneReader(episode);
  return pairs.map(({ row, rows = [row] }) => ({
    confidence: rows.reduce((product, index) => product * confidenceOf(episode.rows[index]), 1),
    scene: readScene?.(rows),
  }));
}
