// Joints to learn from. Japanese captions show where sentences end; bilingual subtitles carry that over to Chinese.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { groupsOf } from '../../../src/base/collections';
import { sigmoid } from '../../../src/base/network';
import { isClosed, readLineEnd } from '../../../src/languages/line-end';
import { jointLettersOf, type JointContext } from '../../../src/sentences/templates';
import type { Example } from './fit';

/** The lines of a gzipped table whose second column is the episode, by episode. */
function readEpisodes(path: string): string[][][] {
  const lines = gunzipSync(readFileSync(path)).toString().split('\n').filter(Boolean);
  return groupsOf(
    lines.map((line) => line.split('\t')),
    ([, episode]) => episode,
  );
}

const contextAt = (letters: readonly string[], at: number): JointContext => ({
  earlier: letters[at - 1] ?? '',
  before: letters[at],
  after: letters[at + 1],
});

const LABELS_AND_SOUNDS = /（[^）]*）|\([^)]*\)/g;
const MUSIC = /[♪♬]/;

const STOP = /[。｡？！?!]/;
const ARROW = /[→➡]/;
/** A sentence runs over a line break far more often than over the end of a cue, so only one in so many is taken. */
const OPEN_BREAKS = 4;
const SHORTEST_LINE = 4;

function lineBreakExamples(text: string, earlier: string, number: number): Example[] {
  const [upper, ...lower] = text.split('⏎');
  const context = { earlier, before: jointLettersOf(upper), after: jointLettersOf(lower.join('')) };
  if (context.before.length < SHORTEST_LINE || !context.after) return [];
  if (STOP.test(upper.slice(-1))) return [{ context, label: 0 }];
  return number % OPEN_BREAKS ? [] : [{ context, label: 1 }];
}

/** Columns: series, episode, start, end, text. A cue that ends in neither a stop nor an arrow teaches nothing. */
export function captionExamples(path: string): Example[] {
  return readEpisodes(path).flatMap((cues) => {
    const texts = cues
      .map(([, , , , text]) => text.replace(LABELS_AND_SOUNDS, ''))
      .filter((text) => jointLettersOf(text) || MUSIC.test(text));
    const letters = texts.map(jointLettersOf);
    return texts.slice(0, -1).flatMap((text, at) => {
      if (MUSIC.test(text) || MUSIC.test(texts[at + 1])) return [];
      const [marks] = /[^\p{L}\p{N}]*$/u.exec(text)!;
      const examples = lineBreakExamples(text, letters[at - 1] ?? '', at);
      if (STOP.test(marks) || ARROW.test(marks))
        examples.push({ context: contextAt(letters, at), label: STOP.test(marks) ? 0 : 1 });
      return examples;
    });
  });
}

/** In log odds: how the Japanese wording, the pause in seconds and punctuation label a joint for the Chinese model. */
const TEACHER = { bias: -0.8, wording: 1, logPause: -1, closed: -1.8, trailsOff: -1.4 };
/** Lines that overlap by more milliseconds than this are two speakers', or a song and a speaker's. */
const OVERLAP = 400;

/** Columns: series, episode, start, end, Chinese, Japanese. */
export function chineseExamples(path: string, japaneseOdds: (context: JointContext) => number): Example[] {
  return readEpisodes(path).flatMap((pairs) => {
    const [chinese, japanese] = [4, 5].map((column) => pairs.map((pair) => jointLettersOf(pair[column])));
    return pairs.slice(0, -1).flatMap(([, , , end, zh, ja], at) => {
      const pause = Number(pairs[at + 1][2]) - Number(end);
      if (pause < -OVERLAP) return [];
      const ends = [readLineEnd(zh, 'zh'), readLineEnd(ja, 'ja')];
      const odds =
        TEACHER.bias +
        TEACHER.wording * japaneseOdds(contextAt(japanese, at)) +
        TEACHER.logPause * Math.log(Math.max(pause, 0) / 1000 + 0.3) +
        TEACHER.closed * ends.filter(isClosed).length +
        TEACHER.trailsOff * Number(ends[1].trailsOff);
      return { context: contextAt(chinese, at), label: sigmoid(odds) };
    });
  });
}
