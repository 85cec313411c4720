// What the files' content says about their pairing. It is remembered, so that changing a plan works nothing out twice.
import type { Verdict } from '../../align';
import type { Profile } from '../../align/documents';
import { eachWithProgress, portion, type OnProgress } from '../../base/progress';
import { shareHan } from '../../languages/pairs';
import { bySide, otherSide, SIDES, type Pair, type Side } from '../../model/pair';
import type { ImportBatch } from '../batch';
import { cuesIn } from '../content';
import type { FilePair, ImportFile } from '../file';
import { shareWording } from './duplicates';
import { LEAST_ORDER, orderScores, type Terms } from './partners';
import { PartnerSearch, type FileCandidate } from './search';

/** With no more files than this, the aligner can afford to look at every likely pair itself. */
const FEW_FILES = 16;

export class PairingEvidence {
  private readonly verdicts = new Map<string, Verdict>();
  private readonly terms = new Map<string, Terms>();
  private readonly profiles = new Map<string, Profile>();
  private readonly translations = this.newSearch([0, 1], LEAST_ORDER.translation);
  private readonly copies = bySide((side) => this.newSearch([side, side], LEAST_ORDER.oneLanguage));

  constructor(
    private readonly batch: ImportBatch,
    readonly languages: Pair<string>,
  ) {}

  durationOf({ tracks }: ImportFile): number {
    return (tracks.get(this.languages[0]) ?? tracks.get(this.languages[1]))!.duration;
  }

  /** Whether the aligner finds them to be one episode. If it fails, aligning them will give the cause. */
  judge(pair: FilePair): Promise<Verdict> {
    return remember(this.verdicts, pair, 0, async () => {
      const contents = pair.map((file) => this.batch.packedContentOf(file));
      const setting = await this.batch.settingFor(this.languages, pair);
      return this.batch.pool.run('judge', contents, ...setting).catch((): Verdict => {
        this.batch.pool.throwIfCancelled();
        return 'unknown';
      });
    });
  }

  /** False where a glance shows that judging them would be a waste. */
  async isWorthJudging(pair: FilePair): Promise<boolean> {
    if (this.batch.files.length <= FEW_FILES || !pair.every((file) => this.isIndexed(file))) return true;
    return (await this.orderOf(pair, [0, 1])) >= LEAST_ORDER.translation;
  }

  /** The few likeliest partners of each file of side 0. */
  async candidates(sides: Pair<readonly ImportFile[]>, onProgress: OnProgress): Promise<FileCandidate[]> {
    const isLarge = sides.flat().length > FEW_FILES;
    const indexed = bySide((side) => sides[side].filter((file) => isLarge && this.isIndexed(file)));
    const isLeft = sides.flat().length > indexed.flat().length;
    // A text may be the transcript of a subtitle file, but not one of thousands.
    const rest = bySide((side) => sides[side].filter((file) => !isLarge || !this.isIndexed(file)));
    return [
      ...(await this.translations.run(...indexed, portion(onProgress, 0, isLeft ? 0.5 : 1))),
      ...(isLeft ? await this.compareProfiles(rest, portion(onProgress, 0.5, 1)) : []),
    ];
  }

  /** A second look for a few files, whose likeliest partners have all gone to others. */
  moreCandidates(sides: Pair<readonly ImportFile[]>): Promise<FileCandidate[]> {
    const [seekers, others] = sides.map((files) => files.filter((file) => this.isIndexed(file)));
    return this.newSearch([0, 1], LEAST_ORDER.translation).run(seekers, others, () => {});
  }

  /** Each of `files` with those of `others` that hold its episode, in the same language. */
  sameEpisodes(
    files: readonly ImportFile[],
    others: readonly ImportFile[],
    side: Side,
    onProgress: OnProgress,
  ): Promise<FileCandidate[]> {
    return this.copies[side].run(files, others, onProgress);
  }

  /** How far two files come to their words in the same order. `sides` gives the language of each. */
  async orderOf(files: FilePair, sides: Pair<Side>): Promise<number> {
    const [a, b] = await Promise.all(SIDES.map((at) => this.termsOf(files[at], sides[at])));
    return orderScores(a, [b])[0];
  }

  /** Whether two files of the left column are one translation. */
  shareWording(files: Pair<ImportFile>): boolean {
    const [language] = this.languages;
    const tracks = bySide((at) => cuesIn(this.batch.contentOf(files[at]), language));
    return shareWording(tracks, language);
  }

  /** Those of `others` whose content is like the file's, the likeliest first. */
  async likelyPartners(file: ImportFile, side: Side, others: readonly ImportFile[]): Promise<ImportFile[]> {
    const found = await this.newSearch([side, otherSide(side)], LEAST_ORDER.translation).run([file], others, () => {});
    return found.map(({ pair }) => pair[1]);
  }

  /** Subtitles in two languages that share their characters. Other files need more than terms to be compared. */
  private isIndexed({ timed }: ImportFile): boolean {
    return timed && shareHan(this.languages);
  }

  /** `sides` gives the language of each of the search's two lists. */
  private newSearch(sides: Pair<Side>, least: number): PartnerSearch {
    const termsOf = bySide((list) => (file: ImportFile) => this.termsOf(file, sides[list]));
    return new PartnerSearch(termsOf, least);
  }

  private async compareProfiles(sides: Pair<readonly ImportFile[]>, onProgress: OnProgress): Promise<FileCandidate[]> {
    if (!sides.every((files) => files.length)) return [];
    const profilesOf = (side: Side) =>
      eachWithProgress(sides[side], portion(onProgress, 0.4 * side, 0.4 * (side + 1)), (file) =>
        remember(this.profiles, [file], side, async () => {
          const setting = await this.batch.settingFor(this.languages, [file]);
          return this.batch.pool.run('profile', this.batch.packedContentOf(file), this.languages[side], ...setting);
        }),
      );
    const found = await this.batch.pool.run('compareProfiles', [await profilesOf(0), await profilesOf(1)]);
    return found.map(({ pair, score }) => ({ pair: bySide((side) => sides[side][pair[side]]), similarity: score }));
  }

  private termsOf(file: ImportFile, side: Side): Promise<Terms> {
    return remember(this.terms, [file], side, () =>
      this.batch.pool.run('listTerms', this.batch.packedContentOf(file), this.languages[side]),
    );
  }
}

async function remember<Value>(
  memory: Map<string, Value>,
  files: readonly ImportFile[],
  side: Side,
  work: () => Promise<Value>,
): Promise<Value> {
  const key = [side, ...files.flatMap(({ id, hash, encoding }) => [id, hash, encoding])].join();
  if (!memory.has(key)) memory.set(key, await work());
  return memory.get(key)!;
}
