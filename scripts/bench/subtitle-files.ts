import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The paths of the ASS, SRT and WebVTT files under a folder. */
export const subtitleFilesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.(ass|ssa|srt|vtt)$/i.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name));
