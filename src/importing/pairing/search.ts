import { addTo } from '../../base/collections';
import { eachWithProgress, portion, type OnProgress } from '../../base/progress';
import type { Pair } from '../../model/pair';
import type { FilePair, ImportFile } from '../file';
import { PartnerIndex, SHORTLIST, type Terms } from './partners';

export interface FileCandidate {
  readonly pair: FilePair;
  /** From 0 to 1. */
  readonly similarity: number;
}

/**
 * Looks each file of one list up among another, through an index. It remembers what it has compared, so that after a
 * person changes one pair, only the files that are new to either list cost anything.
 */
export class PartnerSearch {
  private readonly found = new Map<ImportFile, FileCandidate[]>();
  private searched = new Set<ImportFile>();

  /** `termsOf` gives a file's terms for the first list and for the second. Pairs that score under `least` are dropped. */
  constructor(
    private readonly termsOf: Pair<(file: ImportFile) => Promise<Terms>>,
    private readonly least: number,
  ) {}

  async run(
    seekers: readonly ImportFile[],
    others: readonly ImportFile[],
    onProgress: OnProgress,
  ): Promise<FileCandidate[]> {
    const present = new Set(others);
    const isPresent = ({ pair }: FileCandidate) => present.has(pair[1]);
    // A full shortlist may have pushed out a file that would now be on it.
    const isSettled = (own?: FileCandidate[]) => own && (own.length < SHORTLIST || own.every(isPresent));
    const settled = seekers.filter((file) => isSettled(this.found.get(file)));
    const unsettled = seekers.filter((file) => !isSettled(this.found.get(file)));
    const newcomers = others.filter((file) => !this.searched.has(file));
    const fresh = [
      ...(await this.lookUp([unsettled, others], 0, portion(onProgress, 0, settled.length ? 0.5 : 1))),
      ...(await this.lookUp([settled, newcomers], 1, portion(onProgress, 0.5, 1))),
    ];

    const kept = settled.flatMap((file) => this.found.get(file)!.filter(isPresent));
    this.found.clear();
    for (const file of seekers) this.found.set(file, []);
    for (const candidate of [...kept, ...fresh]) addTo(this.found, candidate.pair[0], candidate);
    this.searched = present;
    return [...this.found.values()].flatMap((own) => own.sort((a, b) => b.similarity - a.similarity));
  }

  /** The files of `lists[from]` are looked up in an index of the other list. */
  private async lookUp(
    lists: Pair<readonly ImportFile[]>,
    from: number,
    onProgress: OnProgress,
  ): Promise<FileCandidate[]> {
    if (!lists.every((files) => files.length)) return [];
    const held = lists[1 - from];
    const index = new PartnerIndex(await eachWithProgress(held, portion(onProgress, 0, 0.4), this.termsOf[1 - from]));
    const found = await eachWithProgress(lists[from], portion(onProgress, 0.4, 1), async (file) =>
      index
        .search(await this.termsOf[from](file))
        .filter(({ score }) => score >= this.least)
        .map(({ at, score }): FileCandidate => ({
          pair: from ? [held[at], file] : [file, held[at]],
          similarity: score,
        })),
    );
    return found.flat();
  }
}
