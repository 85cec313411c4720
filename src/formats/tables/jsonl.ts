import { Problem } from '../../base/errors';
import { isPairId } from '../../model/pair-id';
import { messages } from './messages';
import { columnOf, type Table, type TableRow } from './table';
import { linesOfChunk, type TextFile } from './text';

/** A record's texts are its columns: those under `translation`, as Hugging Face has them, or else its own. */
export function jsonlTable({ chunks }: TextFile): Table {
  const labels: string[] = [];
  const songs = new Set<number>();
  function rowOf(line: string, place: number): TableRow {
    const record = line.trim() ? JSON.parse(line) : {};
    if (record.kind === 'lyric') songs.add(place);
    const row: TableRow = [];
    if (record.translation && isPairId(record.id)) row.id = record.id;
    if (record.translation && (record.cues ?? record.position) && typeof record.episode === 'string')
      row.episode = record.episode;
    for (const [label, value] of Object.entries(record.translation ?? record)) {
      if (typeof value === 'string') row[columnOf(labels, label)] = value;
    }
    return row;
  }
  return {
    labels,
    songs,
    async *rows() {
      const bad = { count: 0, first: 0 };
      let number = 0;
      for await (const chunk of chunks()) {
        yield linesOfChunk(chunk).map((line) => {
          number++;
          try {
            return rowOf(line, number - 1);
          } catch {
            // A damaged byte costs its own row, as in any other table.
            if (line.includes('\ufffd')) return labels.map(() => '\ufffd');
            bad.count++;
            bad.first ||= number;
            return [];
          }
        });
      }
      if (bad.count) throw new Problem(messages.notJson(bad.count, bad.first));
    },
  };
}
