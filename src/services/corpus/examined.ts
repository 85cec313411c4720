// The library's examined episodes. Overview, Quality and Build all read them, and only an edited one is examined again.
import { digest } from '../../base/hash';
import type { Threads } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import { languagePairOf } from '../../corpus/batch';
import { basisOf, examineAhead, type Examined } from '../../corpus/build/examine';
import type { Settings } from '../../corpus/settings';
import type { Pair } from '../../model/pair';
import { readGiven } from '../learning/given';
import { teacherFor } from '../learning/teacher';
import type { Library } from '../library';
import { clearScan, streamScan } from '../library/scan';
import { batchesOf, idsIn } from './batches';
import { readFrozenSets } from './settings';

/** In library order. The sides are in the order of the frozen sets, if there are any. */
export async function* examineLibrary(
  library: Library,
  asked: Pair<string>,
  chosen: Settings,
  onProgress?: OnProgress,
  threads?: Threads,
  teacher = teacherFor(library),
): AsyncGenerator<Examined> {
  // What punctuating needs is cheap, and turning it on then examines nothing again.
  const settings = { ...chosen, punctuate: true };
  const pair = languagePairOf(asked);
  const languages = (await readFrozenSets(library, pair))?.languages ?? asked;
  const basis = [languages, basisOf(settings), await readGiven(library, languages)];
  const name = `examined/${pair}/${await digest(JSON.stringify(basis))}` as const;
  const helpers = { threads, teacher };
  await clearScan(library, `examined/${pair}`, name);
  async function* examine(outdated: readonly string[]): AsyncGenerator<[string, Examined]> {
    for await (const batch of examineAhead(batchesOf(library, outdated, languages, settings), settings, helpers))
      yield [batch.head.id!, batch];
  }
  const ids = await idsIn(library, languages);
  let done = 0;
  for await (const batch of streamScan(library, name, ids, examine)) {
    yield batch;
    onProgress?.(++done, ids.length);
  }
}
