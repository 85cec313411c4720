// Graded pairs, found again in their episodes.
import { readFileSync } from 'node:fs';
import { lettersOf } from '../../../src/base/text';
import { pairsOf } from '../../../src/corpus/pairs';
import type { Episode } from '../../../src/model/episode';
import type { Pair } from '../../../src/model/pair';
import { contextsOf, type Context } from '../../../src/score/context';
import type { Reason } from '../../../src/score/reasons';

export interface Graded {
  readonly grade: Reason | 'good';
  /** Whether it was drawn at random. The others were picked for their low scores, and are only fitted to. */
  readonly isRandom: boolean;
  readonly series: string;
  readonly texts: Pair<string>;
  readonly context: Context;
  /** It is doubtful, so that a build leaves it out whatever its score. */
  readonly doubtful: boolean;
  /** The Japanese of the next pair, as a slip in a table would put it here. */
  readonly slipped?: string;
}

const keyOf = (texts: readonly string[]): string => texts.map((text) => lettersOf(text.normalize('NFKC'))).join('\t');

/** A table has a header, and the columns grade, Chinese and Japanese. The first table is the random one. */
function readGrades(paths: readonly string[]): Map<string, Pick<Graded, 'grade' | 'isRandom'>> {
  const grades = new Map<string, Pick<Graded, 'grade' | 'isRandom'>>();
  for (const path of paths.toReversed())
    for (const line of readFileSync(path, 'utf8').trimEnd().split('\n').slice(1)) {
      const [grade, zh, ja] = line.split('\t');
      grades.set(keyOf([zh, ja]), {
        grade: grade === 'false' ? 'unrelated' : (grade as Graded['grade']),
        isRandom: path === paths[0],
      });
    }
  return grades;
}

/** Songs that are known for songs, and pairs that are now cut in another way, are passed over. */
export async function findGraded(paths: readonly string[], episodes: AsyncIterable<Episode>): Promise<Graded[]> {
  const grades = readGrades(paths);
  const found: Graded[] = [];
  for await (const episode of episodes) {
    if (episode.languages.join() !== 'zh,ja') continue;
    const pairs = pairsOf(episode, { doubtful: true }).pairs.filter(({ kind }) => kind !== 'lyric');
    const labelled = pairs.flatMap((pair, at) => {
      const key = keyOf(pair.texts);
      const label = grades.get(key);
      grades.delete(key);
      return label ? { ...pair, label, slipped: pairs[at + 1]?.texts[1] } : [];
    });
    contextsOf(episode, labelled).forEach((context, at) => {
      const { label, texts, doubtful = false, slipped } = labelled[at];
      found.push({ ...label, series: episode.series, texts, context, doubtful, slipped });
    });
  }
  return found;
}
