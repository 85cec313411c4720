// The heavy steps of an import, as the pool's threads run them.
import { alignTracks, judgeMatch, type Verdict } from '../align';
import { profileOf, similarities, type Profile, type Similarity } from '../align/documents';
import type { ProseContext } from '../align/prose/stats';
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

  async profile(content: PackedContent, language: string, setting: ProseContext): Promise<Profile> {
    await loadMeaning(setting.languages);
    return profileOf(cuesIn(unpackContent(content), language), language, setting);
  },

  async compareProfiles(profiles: Pair<readonly Profile[]>): Promise<Similarity[]> {
    await loadMeaning(bySide((side) => profiles[side][0]?.language ?? 'und'));
    return similarities(profiles);
  },

  async judge(contents: readonly PackedContent[], setting: ProseContext): Promise<Verdict> {
    await loadMeaning(setting.languages);
    const { tracks } = compose(contents.map(unpackContent), setting.languages);
    return judgeMatch({ tracks, ...setting });
  },

  async align(
    contents: readonly PackedContent[],
    setting: ProseContext,
  ): Promise<Pick<Episode, 'tracks' | 'aside' | 'clock' | 'rows'>> {
    await loadMeaning(setting.languages);
    const { tracks, aside } = compose(contents.map(unpackContent), setting.languages);
    const { rows, clock } = alignTracks({ tracks, ...setting });
    return { tracks, aside, clock, rows };
  },
};

export type ImportTasks = typeof importTasks;
