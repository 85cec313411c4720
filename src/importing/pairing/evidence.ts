import { judgeMatch, type Verdict } from '../../align';
import { profileOf, SIMILAR, similarities, type Profile } from '../../align/documents';
import { bySide, type Pair } from '../../model/pair';
import type { ImportBatch, Surveyed } from '../batch';
import { compose, cuesIn } from '../compose';
import type { Couple, Evidence } from './matching';

/** What the files' content says about their pairing. The survey remembers it, so that re-pairing reads nothing twice. */
export function evidenceIn(batch: ImportBatch, languages: Pair<string>, threshold = SIMILAR): Evidence {
  const { verdicts, profiles } = batch.survey;
  const keyOf = (files: readonly Surveyed[]) =>
    [...files.flatMap(({ id, encoding }) => [id, encoding]), ...languages].join();

  async function judge(couple: Couple): Promise<Verdict> {
    if (!verdicts.has(keyOf(couple))) {
      const { tracks } = compose([await batch.contentOf(couple[0]), await batch.contentOf(couple[1])], languages);
      verdicts.set(keyOf(couple), judgeMatch({ tracks, ...(await batch.settingFor(languages, couple)) }));
    }
    return verdicts.get(keyOf(couple))!;
  }

  async function profilesOf(files: readonly Surveyed[], language: string): Promise<Profile[]> {
    for (const file of files.filter((file) => !profiles.has(keyOf([file])))) {
      const cues = cuesIn(await batch.contentOf(file), language);
      profiles.set(keyOf([file]), profileOf(cues, language, await batch.settingFor(languages, [file])));
    }
    return files.map((file) => profiles.get(keyOf([file]))!);
  }

  return {
    judge,
    threshold,
    alike: async (sides) =>
      similarities([await profilesOf(sides[0], languages[0]), await profilesOf(sides[1], languages[1])]).map(
        ({ pair, score }) => ({ couple: bySide((side) => sides[side][pair[side]]), similarity: score }),
      ),
    durationOf: ({ voices }) => (voices.get(languages[0]) ?? voices.get(languages[1]))!.duration,
  };
}
