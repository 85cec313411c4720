// Gold as text: a folder named as in `chapter.zh-en`, with `text.zh.txt`, `text.en.txt`, and their pairs in order in a TSV file.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lettersOf } from '../../../src/base/text';
import { extract } from '../../../src/extract';
import { bySide } from '../../../src/model/pair';
import { goldFolders } from '../gold';
import type { GoldCue, GoldText } from './gold';

const TABLE = 'expected.tsv';
/** The pairs in which a sentence is sought, from the last one's on. */
const REACH = 3;

function readTable(folder: string): GoldText {
  const [series, codes] = basename(folder).split('.');
  const languages = bySide((side) => codes.split('-')[side]);
  const pairs = readFileSync(join(folder, TABLE), 'utf8').trimEnd().split('\n');
  let nextGroup = pairs.length;
  const tracks = bySide((side) => {
    const name = `text.${languages[side]}.txt`;
    const { cues } = extract(name, readFileSync(join(folder, name)), { source: side }).tracks[0];
    const unmet = pairs.map((pair) => lettersOf(pair.split('\t')[side]));
    let group = 0;
    return cues.map((cue): GoldCue => {
      const letters = lettersOf(cue.text);
      const ahead = unmet.slice(group, group + REACH).findIndex((rest) => rest.startsWith(letters));
      // A sentence that no pair goes on with has no translation, and is a group by itself.
      if (ahead < 0) return { ...cue, unit: cue.line!, group: nextGroup++ };
      group += ahead;
      unmet[group] = unmet[group].slice(letters.length);
      return { ...cue, unit: cue.line!, group };
    });
  });
  return { series, kind: 'table', languages, tracks };
}

export const tableTexts = (root: string): GoldText[] => goldFolders(root, TABLE).map(readTable);
