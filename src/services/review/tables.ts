import Papa from 'papaparse';
import type { OnProgress } from '../../base/progress';
import { answerHeader, answerRows, resultRows, type TableKind } from '../../review/results/tables';
import { peopleIn } from '../../review/round/parts';
import type { Library } from '../library';
import { readIdentities } from '../library/people';
import { casesOf, tallyRound } from './cases';
import { listPartKeys } from './parts';
import { readLedRound } from './reading';

/** What a spreadsheet would run as a formula. A negative number is not one. */
const FORMULA = /^(?!-[\d.]+$)[=+\-@\t\r]/;

const csv = (rows: string[][]): Blob =>
  new Blob(rows.length ? [Papa.unparse(rows, { escapeFormulae: FORMULA }), '\r\n'] : []);

/** `names` is by person's id. */
export async function writeTable(
  library: Library,
  id: string,
  kind: TableKind,
  names: ReadonlyMap<string, string>,
  onProgress?: OnProgress,
): Promise<Blob> {
  const round = await readLedRound(library, id);
  const nameOf = (person: string): string => names.get(person) ?? person;
  // Without the mark, a spreadsheet would not read the file as UTF-8.
  const blobs: BlobPart[] = ['\ufeff'];
  if (kind === 'results')
    return new Blob([...blobs, csv(resultRows(await tallyRound(library, id, onProgress), round, nameOf))]);
  const ids = peopleIn(await listPartKeys(library, id)).map(await readIdentities(library));
  const people = [...new Set(ids)].sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  blobs.push(csv([answerHeader(round, people, nameOf)]));
  for await (const cases of casesOf(library, round, onProgress)) {
    blobs.push(csv(cases.flatMap((found) => answerRows(found, round, people, kind === 'disputed'))));
  }
  return new Blob(blobs);
}
