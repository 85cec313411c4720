import { judgeMatch, type Verdict } from '../../align';
import type { Pair } from '../../model/pair';
import { compose } from '../compose';
import type { Heap } from '../heap';
import type { Couple, Evidence } from './matching';

/** What the files' content says about their pairing. Each couple is judged once. */
export function evidenceIn(heap: Heap, languages: Pair<string>, threshold = 0.5): Evidence {
  const { verdicts } = heap.survey;

  async function judge([a, b]: Couple): Promise<Verdict> {
    const key = [a.id, a.encoding, b.id, b.encoding, ...languages].join();
    if (!verdicts.has(key)) {
      const { tracks } = compose([await heap.contentOf(a), await heap.contentOf(b)], languages);
      verdicts.set(key, judgeMatch({ tracks, languages }));
    }
    return verdicts.get(key)!;
  }

  return {
    judge,
    threshold,
    alike: async ([a, b]) => a.flatMap((x) => b.map((y) => ({ couple: [x, y] as const, similarity: 0 }))),
    durationOf: ({ voices }) => (voices.get(languages[0]) ?? voices.get(languages[1]))!.duration,
  };
}
