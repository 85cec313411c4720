// Gaps to learn from. Japanese captions show stops and questions; bilingual subtitles carry them over to Chinese.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { groupsOf, shareOf } from '../../../src/base/collections';
import { sigmoid } from '../../../src/base/network';
import { endsSentence, readClauses, type Clause } from '../../../src/punctuation/clauses';
import { contextAt } from '../../../src/punctuation/wording';
import type { JointContext } from '../../../src/sentences/templates';
import type { Example } from '../sentences/fit';

type Odds = (context: JointContext) => number;

function* readRows(path: string): Generator<string[]> {
  for (const line of gunzipSync(readFileSync(path)).toString().split('\n')) if (line) yield line.split('\t');
}

const LABELS_AND_SOUNDS = /（[^）]*）|\([^)]*\)|[《》＜＞〈〉≪≫]/g;
const ARROW = /[→➡]$/;
/** Stands for a line break, so that its gap can be told from a space's. */
const WRAP = '\t';

/** Columns: series, episode, start, end, text. Cues that an arrow joins are one text, and one with no stop is none. */
function* readCaptions(path: string): Generator<Clause[]> {
  let text = '';
  for (const [, , , , cue] of readRows(path)) {
    text += cue.replace(LABELS_AND_SOUNDS, '').replaceAll('⏎', WRAP).trim();
    if (ARROW.test(text)) {
      text = text.replace(ARROW, ' ');
      continue;
    }
    const clauses = readClauses(text);
    if (!/[♪♬]/.test(text) && endsSentence(clauses.at(-1)?.given)) yield clauses;
    text = '';
  }
}

export function captionExamples(path: string): Record<'asks' | 'ends' | 'pauses', Example[]> {
  const [asks, ends, pauses]: Example[][] = [[], [], []];
  for (const clauses of readCaptions(path))
    clauses.forEach(({ given, gap }, at) => {
      if (given === 'ellipsis') return;
      const context = contextAt(clauses, at);
      if (endsSentence(given)) asks.push({ context, label: Number(given === 'question') });
      if (!context.after) return;
      ends.push({ context, label: Number(endsSentence(given)) });
      // Captions have a space for a comma, and break a line between any two phrases.
      if (!given) pauses.push({ context, label: Number(gap !== WRAP) });
    });
  return { asks, ends, pauses };
}

export interface ClausePair extends Readonly<Record<'zh' | 'ja', readonly Clause[]>> {
  /** Its episode writes its question marks, so a pair without one does not ask. */
  readonly isMarked: boolean;
}

const asksAtEnd = (clauses: readonly Clause[]): boolean => clauses.at(-1)!.given === 'question';

/** An episode marks its questions if this share of the Chinese lines that end in 吗 have the mark. */
const MARKED = 0.75;

/** Columns: series, episode, start, end, Chinese, Japanese. */
export const readPairs = (path: string): ClausePair[] =>
  groupsOf([...readRows(path)], ([, episode]) => episode).flatMap((rows) => {
    const pairs = rows
      .map(([, , , , zh, ja]) => ({ zh: readClauses(zh), ja: readClauses(ja) }))
      .filter(({ zh, ja }) => zh.length && ja.length);
    const questions = pairs.filter(({ zh }) => zh.at(-1)!.letters.endsWith('吗'));
    const isMarked = questions.length > 2 && shareOf(questions, ({ zh }) => asksAtEnd(zh)) >= MARKED;
    return pairs.map(({ zh, ja }) => ({ zh, ja, isMarked }));
  });

const lastContext = (clauses: readonly Clause[]): JointContext => contextAt(clauses, clauses.length - 1);

/** A pair asks if either side has a question mark, or else as far as the teacher finds that it does. */
export const askingExamples = (
  pairs: readonly ClausePair[],
  language: 'zh' | 'ja',
  teacher?: (zh: JointContext, ja: JointContext) => number,
): Example[] =>
  pairs.map((pair) => {
    const context = lastContext(pair[language]);
    if (asksAtEnd(pair.zh) || asksAtEnd(pair.ja)) return { context, label: 1 };
    return {
      context,
      label: teacher && !pair.isMarked ? sigmoid(teacher(lastContext(pair.zh), lastContext(pair.ja))) : 0,
    };
  });

/** Where both sides have as many clauses, a Chinese one ends its sentence if its counterpart does. */
export const endingExamples = (pairs: readonly ClausePair[], japaneseEnds: Odds): Example[] =>
  pairs
    .filter(({ zh, ja }) => zh.length === ja.length)
    .flatMap(({ zh, ja }) =>
      ja.slice(0, -1).flatMap(({ given }, at) => {
        if (given === 'ellipsis') return [];
        const label = given ? Number(endsSentence(given)) : sigmoid(japaneseEnds(contextAt(ja, at)));
        return { context: contextAt(zh, at), label };
      }),
    );
