// Joints to learn from. Japanese captions show where sentences end; bilingual subtitles add pauses and Chinese.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { groupsOf } from '../../../src/base/collections';
import { isClosed, readLineEnd } from '../../../src/languages/line-end';
import { logPause, OVERLAP } from '../../../src/sentences/lines';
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

/** A joint of bilingual subtitles. */
export interface BilingualJoint {
  readonly zh: JointContext;
  readonly ja: JointContext;
  /** The log odds that its pauses and punctuation alone give for the sentence going on. */
  readonly odds: number;
}

const ODDS = { logPause: -0.9, pausesBeside: 0.4, closed: -1.8, trailsOff: -1 };

/** Columns: series, episode, start, end, Chinese, Japanese. */
export function bilingualJoints(path: string): BilingualJoint[] {
  return readEpisodes(path).flatMap((pairs) => {
    const [chinese, japanese] = [4, 5].map((column) => pairs.map((pair) => jointLettersOf(pair[column])));
    const pauses = pairs.slice(1).map(([, , start], at) => (Number(start) - Number(pairs[at][3])) / 1000);
    return pairs.slice(0, -1).flatMap(([, , , , zh, ja], at) => {
      if (pauses[at] < -OVERLAP) return [];
      const ends = [readLineEnd(zh, 'zh'), readLineEnd(ja, 'ja')];
      const odds =
        ODDS.logPause * logPause(pauses[at]) +
        ODDS.pausesBeside * (logPause(pauses[at - 1]) + logPause(pauses[at + 1])) +
        ODDS.closed * ends.filter(isClosed).length +
        ODDS.trailsOff * Number(ends[1].trailsOff);
      return { zh: contextAt(chinese, at), ja: contextAt(japanese, at), odds };
    });
  });
}
