import { extract } from '../extract';
import { ENCODINGS } from '../formats/encodings';
import type { InputFile } from '../model/input';
import { bytesOf } from './file';

export interface Preview {
  readonly encoding: string;
  readonly language?: string;
  readonly lines: readonly string[];
}

const LINES = 3;

/** A few lines of the file in each encoding that can read it. A byte order mark leaves one. */
export async function previewsOf({ path, blob }: InputFile): Promise<Preview[]> {
  const bytes = await bytesOf(blob);
  const previews = ENCODINGS.flatMap((encoding): Preview[] => {
    try {
      const { encoding: used, tracks } = extract(path, bytes, { encoding });
      const cues = tracks.flatMap((track) => track.cues).sort((a, b) => a.event - b.event);
      const lines = [...new Set(cues.map(({ text }) => text))];
      return used === encoding ? [{ encoding, language: tracks[0]?.language, lines }] : [];
    } catch {
      return [];
    }
  });
  // The lines that fewest encodings agree on come first. All share ASCII, and GB18030 and EUC-JP their kana too.
  const readers = new Map<string, number>();
  for (const line of previews.flatMap(({ lines }) => lines)) readers.set(line, (readers.get(line) ?? 0) + 1);
  const sharers = (line: string) => readers.get(line)!;
  return previews.map((own) => ({
    ...own,
    lines: own.lines.toSorted((a, b) => sharers(a) - sharers(b)).slice(0, LINES),
  }));
}
