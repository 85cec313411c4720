import { extract } from '../extract';
import { ENCODINGS } from '../formats/encodings';
import type { InputFile } from '../model/input';
import { bytesOf } from './batch';

export interface Preview {
  readonly encoding: string;
  readonly language?: string;
  readonly lines: readonly string[];
}

const LINES = 3;

/** A few lines of the file in each encoding that can read it. A byte order mark leaves one. */
export async function previewsOf({ path, blob }: InputFile): Promise<Preview[]> {
  const bytes = await bytesOf(blob);
  return ENCODINGS.flatMap((encoding): Preview[] => {
    try {
      const { encoding: used, tracks } = extract(path, bytes, { encoding });
      const lines = tracks[0]?.cues.slice(0, LINES).map(({ text }) => text) ?? [];
      return used === encoding ? [{ encoding, language: tracks[0]?.language, lines }] : [];
    } catch {
      return [];
    }
  });
}
