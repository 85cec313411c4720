// Songs that a file does not name: extraction finds those with a style, a note or karaoke of their own.
import { groupBy, groupsOf, median, shareOf } from '../base/collections';
import { partitionPoint } from '../base/search';
import type { Cue } from '../model/cue';
import type { Tracks } from '../model/episode';
import type { Piece, Row } from '../model/row';

/**
 * A verse has at least so many lines, at most so many milliseconds apart. Most are held for so many milliseconds, and
 * are so many times slower than speech.
 */
const VERSE = { lines: 5, pause: 12_000, held: 2500, slowness: 1.5 };
/** A look that more of a track's cues have is how it shows speech. */
const MINOR = 0.25;
/** So many letters make a phrase. In a song, at least this share of the lines repeat one. */
const [PHRASE, REFRAIN] = [4, 0.3];
/** At least this share of a concert's lines is talk. Its songs are often quick, but so many times slower than that. */
const [TALK, CONCERT_SLOWNESS] = [0.1, 1.25];

/** So many quick lines end a verse, and more than this share of lines with stops are speech. */
const [BREAK, STOPS] = [3, 0.15];

const STOP = /[。｡.?？…]/;
const FADES = /\\fade?\(/;
const ITALICS = /<i>|\\i1/;

/** How a cue is set apart from speech, as a number that is 0 if it is not. */
const lookOf = ({ raw = '', top }: Cue): number => (top ? 1 : 0) + (FADES.test(raw) ? 2 : ITALICS.test(raw) ? 4 : 0);

function runsOf(cues: readonly Cue[]): Cue[][] {
  const runs: Cue[][] = [];
  for (const [at, cue] of cues.entries()) {
    if (!at || cue.time!.start - cues[at - 1].time!.end > VERSE.pause) runs.push([]);
    runs[runs.length - 1].push(cue);
  }
  return runs;
}

const lengthOf = ({ time }: Cue): number => time!.end - time!.start;

/** In milliseconds a character. */
const paceOf = (cues: readonly Cue[]): number => median(cues.map((cue) => lengthOf(cue) / cue.text.length))!;

const isPunctuated = (cues: readonly Cue[]): boolean => shareOf(cues, ({ text }) => STOP.test(text)) > STOPS;

const isVerse = (cues: readonly Cue[], sungPace: number): boolean =>
  cues.length >= VERSE.lines && median(cues.map(lengthOf))! >= VERSE.held && paceOf(cues) >= sungPace;

/** The share of lines that repeat a good part of their phrases from other lines. */
function echoOf(cues: readonly Cue[]): number {
  const phrases = cues.map(({ text }) => {
    const letters = text.replace(/\P{L}/gu, '');
    const size = /^[a-z]*$/i.test(letters) ? PHRASE * 3 : PHRASE;
    return [...new Set(Array.from({ length: letters.length - size + 1 }, (_, at) => letters.slice(at, at + size)))];
  });
  const uses = groupBy(phrases.flat(), (phrase) => phrase);
  return shareOf(phrases, (own) => shareOf(own, (phrase) => uses.get(phrase)!.length > 1) >= REFRAIN);
}

/** The passages in which slow lines outweigh the others. Each begins and ends with a slow one. */
function slowPassages(run: readonly Cue[], sungPace: number): Cue[][] {
  const passages: Cue[][] = [];
  let [from, to, lead, best] = [0, 0, 0, 0];
  for (const [at, cue] of run.entries()) {
    const isHeld = lengthOf(cue) >= VERSE.held;
    // A word or two is slow in any mouth.
    const isSlow = isHeld && cue.text.length > PHRASE && lengthOf(cue) >= cue.text.length * sungPace;
    lead += isSlow ? 1 : isHeld ? -0.5 : -1;
    if (lead > best) [to, best] = [at + 1, lead];
    if (lead > 0 && lead > best - BREAK && at < run.length - 1) continue;
    if (best >= VERSE.lines - 1) passages.push(run.slice(from, to));
    [from, lead, best] = [at + 1, 0, 0];
  }
  return passages;
}

/** Verses that look different from speech, and those that only sound different: slow, with a refrain and no stops. */
function versesIn(spoken: readonly Cue[], track: readonly Cue[]): Cue[] {
  const sungPace = paceOf(spoken) * VERSE.slowness;
  const setApart = groupsOf(spoken.filter(lookOf), lookOf)
    .filter((alike) => alike.length < track.length * MINOR)
    .flatMap(runsOf);
  // Captions stay up long whatever is said, and have a note for songs.
  const isCaptioned = shareOf(spoken, ({ text }) => /[。｡.]$/.test(text)) >= MINOR;
  const refrains = groupsOf(isCaptioned ? [] : spoken, ({ style }) => style)
    .flatMap(runsOf)
    .flatMap((run) => slowPassages(run, sungPace))
    .filter((verse) => !isPunctuated(verse) && echoOf(verse) >= REFRAIN);
  return [...setApart, ...refrains].filter((verse) => isVerse(verse, sungPace)).flat();
}

/**
 * Whether a track holds only the songs of a concert, whose talk is translated but not written down: it falls silent
 * while the other track goes on much faster.
 */
function isOnlySongs(own: readonly Cue[], opposite: readonly Cue[]): boolean {
  if (!own.length || own.length >= opposite.length || own[0].source !== opposite[0].source) return false;
  const runs = runsOf(own);
  const facesRun = ({ time }: Cue): boolean => {
    const run = runs[partitionPoint(runs.length, (at) => runs[at][0].time!.start < time!.end) - 1];
    return run !== undefined && time!.start < run.at(-1)!.time!.end;
  };
  const talk = opposite.filter((cue) => !facesRun(cue));
  return (
    talk.length >= opposite.length * TALK &&
    isVerse(opposite.filter(facesRun), paceOf(talk) * CONCERT_SLOWNESS) &&
    echoOf(own) >= REFRAIN
  );
}

/** The cues that are sung, though their kind is dialogue. */
function findUnmarkedLyrics(tracks: Tracks): Cue[] {
  const spoken = tracks.map((track) => track.filter(({ time, kind }) => time && kind === 'dialogue'));
  return spoken.flatMap((own, side) => (isOnlySongs(own, spoken[1 - side]) ? own : versesIn(own, tracks[side])));
}

/** A row is sung if either side is: often only one file marks its songs. */
export function songFinder(tracks: Tracks): (row: Row) => boolean {
  const unmarked = new Set(findUnmarkedLyrics(tracks));
  const isSung = (piece: Piece): boolean => {
    const cue = piece.cue === undefined ? undefined : tracks[piece.side][piece.cue];
    return cue !== undefined && (cue.kind === 'lyric' || unmarked.has(cue));
  };
  return ({ cells }) => cells[0].some(isSung) || cells[1].some(isSung);
}
