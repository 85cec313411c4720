import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { decode } from '../../src/formats/decode';

export const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

/** Characters that Japanese and both scripts of Chinese write alike. */
const MARKS = '山川田水火木金土石竹米羊牛虫舟';
const LAST_CHARACTER = /^(?!Style:).*[ぁ-ヺ一-鿿]/gm;

/** Writes a folder's subtitles `count` times. Each copy ends its lines in its own way, so none is a duplicate. */
export function writeAlteredCopies(folder: string, count: number, to: string): void {
  for (const path of filesIn(folder)) {
    const { text } = decode(readFileSync(path));
    for (let copy = 0; copy < count; copy++) {
      const mark = [...copy.toString(MARKS.length)].map((digit) => MARKS[parseInt(digit, MARKS.length)]).join('');
      const target = join(to, `copy-${mark}`, relative(folder, path));
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text.replace(LAST_CHARACTER, `$&${mark}`));
    }
  }
}
