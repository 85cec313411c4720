// Other people's scores: a file with a pair's id and a number on each line.
import { Problem } from '../../base/errors';
import { digest } from '../../base/hash';
import type { Message } from '../../base/message';
import type { EncodedFile } from '../../model/input';
import { findColumns, idIn, numberIn, type Columns } from './columns';
import { messages } from './messages';
import { rowsIn } from './rows';
import { isUnit, scaleOf, toUnit, type Scale } from './scale';

export interface GivenScores {
  /** Of the file. */
  readonly name: string;
  /** Of the ids and their scores, so that it is the same however the file was saved. */
  readonly sha256: string;
  /** From 0 to 1. */
  readonly byId: ReadonlyMap<string, number>;
  /** What the file has for 0 and for 1. */
  readonly scale: Scale;
}

export const packScores = (byId: GivenScores['byId']): string =>
  [...byId.keys()]
    .sort()
    .map((id) => `${id}\t${byId.get(id)}`)
    .join('\n');

export const unpackScores = (packed: string): GivenScores['byId'] =>
  new Map(
    packed.split('\n').map((line) => {
      const [id, score] = line.split('\t');
      return [id, Number(score)];
    }),
  );

/** `notes` say what was passed over, and what had to be decided. */
export async function readScores(file: EncodedFile): Promise<{ given: GivenScores; notes: Message[] }> {
  const byId = new Map<string, number>();
  const unreadable = { count: 0, first: 0 };
  let columns: Columns | undefined;
  let [line, repeated, hasBegun] = [0, 0, false];
  for await (const { rows, labels } of rowsIn(file)) {
    columns ??= findColumns(rows, labels);
    for (const row of rows) {
      line++;
      const id = columns && idIn(row[columns.id]);
      // What stands above the first id is a title or a header.
      hasBegun ||= id !== undefined;
      if (!hasBegun || row.every((cell) => !cell.trim())) continue;
      const score = numberIn(row[columns!.score]);
      if (id === undefined || score === undefined) {
        unreadable.count++;
        unreadable.first ||= line;
        continue;
      }
      if ((byId.get(id) ?? score) !== score) repeated++;
      // Copied, since a slice of a text keeps the whole text in memory.
      byId.set([...id].join(''), score);
    }
  }
  if (!byId.size) throw new Problem(messages.noScores);

  const scale = scaleOf(Float64Array.from(byId.values()));
  for (const [id, score] of byId) byId.set(id, toUnit(score, scale));
  const notes = [
    columns?.chosen && messages.column(columns.chosen),
    unreadable.count && messages.unreadable(unreadable.count, unreadable.first),
    repeated && messages.repeated(repeated),
    !isUnit(scale) && messages.rescaled(scale),
  ].filter((note) => typeof note === 'object');
  const name = file.path.split(/[/\\]/).at(-1)!;
  return { given: { name, sha256: await digest(packScores(byId)), byId, scale }, notes };
}
