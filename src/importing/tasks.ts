// The heavy steps of an import, as the pool's threads run them.
import { alignTracks, judgeMatch, type Verdict } from '../align';
import { profileOf, similarities, type Profile, type Similarity } from '../align/documents';
import type { Learned } from '../learning';
import { loadMeaning } from '../meaning';
import type { Episode } from '../model/episode';
import { bySide, type Pair } from '../model/pair';
import { compose } from './compose';
import { cuesIn, unpackContent, type PackedContent } from './content';
import { listTerms, type Terms } from './pairing/partners';
import { scanFile } from './scan';

export const importTasks = {
  scanFile,

  listTerms: (content: PackedContent, language: string): Terms =>
    listTerms(cuesIn(unpackContent(content), language), language),

  async profile(content: PackedContent, language: string, languages: Pair<string>, known?: Learned): Promise<Profile> {
    await loadMeaning(languages);
    return profileOf(cuesIn(unpackContent(content), language), language, { languages, known });
  },

  async compareProfiles(profiles: Pair<readonly Profile[]>): Promise<Similarity[]> {
    await loadMeaning(bySide((side) => profiles[side][0]?.language ?? 'und'));
    return similarities(profiles);
  },

  async judge(contents: readonly PackedContent[], languages: Pair<string>, known?: Learned): Promise<Verdict> {
    await loadMeaning(languages);
    const { tracks } = compose(contents.map(unpackContent), languages);
    return judgeMatch({ tracks, languages, known });
  },

  async align(
    contents: readonly PackedContent[],
    languages: Pair<string>,
    known?: Learned,
  ): Promise<Pick<Episode, 'tracks' | 'aside' | 'clock' | 'rows'>> {
    await loadMeaning(languages);
    const { tracks, aside } = compose(contents.map(unpackContent), languages);
    const { rows, clock } = alignTracks({ tracks, languages, known });
    return { tracks, aside, clock, rows };
  },
};

export type ImportTasks = typeof importTasks;
