// A sheet, cut into parts of a workable size. The command line takes a part's pairs; the app stores it as an episode.
import { digest } from '../../base/hash';
import { languageOf } from '../../languages';
import type { Cue } from '../../model/cue';
import { episodeId, type Episode } from '../../model/episode';
import { bySide, type Pair } from '../../model/pair';
import type { Row } from '../../model/row';
import { oneLine, wholeCue } from '../../model/text';
import { namesLanguages } from './header';
import { languageOfLabel } from './labels';
import { baseName, type Sheet } from './sheets';

const PART_ROWS = 1000;

export interface Part {
  /** Each row's place in the sheet, from 0. */
  readonly places: readonly number[];
  /** By side, as the file has them and as the corpus wants them. One of a row's two may be empty. */
  readonly raw: Pair<readonly string[]>;
  readonly texts: Pair<readonly string[]>;
  readonly songs?: ReadonlySet<number>;
}

/** What a spreadsheet shows for a formula that failed. */
const FORMULA_ERROR = /^#(?:N\/A|NAME\?|(?:REF|VALUE|DIV\/0|NULL|NUM|ERROR)!)$/;

const cellText = (cell: string): string => (FORMULA_ERROR.test(cell) ? '' : oneLine(cell));

/** The rows that go on from the one above, because a cell of either column is merged over both. */
function findContinuedRows({ table, layout }: Sheet): Set<number> {
  const continued = new Set<number>();
  for (const { column, first, last } of table.merges ?? []) {
    if (!layout.columns.includes(column) || first < layout.start) continue;
    for (let row = first + 1; row <= Math.min(last, table.length ?? 0); row++) continued.add(row);
  }
  return continued;
}

/** `isWanted` is asked once about each row that holds anything, in order. */
export async function* partsOf(sheet: Sheet, isWanted?: (raw: Pair<string>) => boolean): AsyncGenerator<Part> {
  const { columns, languages, start } = sheet.layout;
  const header = bySide((side) => sheet.sample[start - 1]?.[columns[side]]);
  const continued = findContinuedRows(sheet);
  const [places, raw] = [[] as number[], bySide((): string[] => [])];
  function take(): Part {
    const cells = bySide((side) => raw[side].splice(0));
    const texts = bySide((side) => languageOf(languages[side]).standardise(cells[side]));
    return { places: places.splice(0), raw: cells, texts, songs: sheet.table.songs };
  }
  let [place, followsGap, isSwapped] = [-1, false, false];
  try {
    for await (const rows of sheet.table.rows()) {
      for (let at = 0; at < rows.length; at++) {
        if (++place < start || continued.has(place)) continue;
        let [a = '', b = ''] = [rows[at][columns[0]], rows[at][columns[1]]];
        // Tables that were joined end to end repeat their header, perhaps in other words or the other way round.
        const isRepeat = a === header[0] && b === header[1];
        if (isRepeat || (a === header[1] && b === header[0]) || (followsGap && namesLanguages([a, b]))) {
          if (a && b) isSwapped = !isRepeat && (a === header[1] || languageOfLabel(a) === languages[1]);
          continue;
        }
        followsGap = !a || !b;
        // A table with merged cells comes in one batch.
        for (let below = 1; continued.has(place + below); below++) {
          a += ` ${rows[at + below]?.[columns[0]] ?? ''}`;
          b += ` ${rows[at + below]?.[columns[1]] ?? ''}`;
        }
        const [left, right] = (isSwapped ? [b, a] : [a, b]).map(cellText);
        if ((!left && !right) || isWanted?.([left, right]) === false) continue;
        raw[0].push(left);
        raw[1].push(right);
        if (places.push(place) === PART_ROWS) yield take();
      }
    }
  } catch (error) {
    if (places.length) yield take();
    throw error;
  }
  if (places.length) yield take();
}

/** The rows that have a damaged byte. They stay in the part, and the check for broken text keeps them out of a corpus. */
export const damagedRowsOf = ({ places, raw }: Part): { line: number }[] =>
  places
    .filter((_, at) => raw[0][at].includes('\ufffd') || raw[1][at].includes('\ufffd'))
    .map((place) => ({ line: place + 1 }));

/** Nobody has confirmed these rows here, so the checks still apply to them. The cues keep all that the file said. */
export async function episodeOfPart(sheet: Sheet, { places, raw, texts, songs }: Part): Promise<Episode> {
  const tracks = bySide((): Cue[] => []);
  const rows = places.map((place, at): Row => {
    const kind = songs?.has(place) ? 'lyric' : 'dialogue';
    const cells = bySide((side) => {
      const text = texts[side][at];
      if (!text) return [];
      const original = raw[side][at] === text ? {} : { raw: raw[side][at] };
      const source = Math.min(sheet.layout.columns[side], sheet.files.length - 1);
      tracks[side].push({ source, event: place, text, line: place + 1, kind, ...original });
      return [wholeCue(tracks, side, tracks[side].length - 1)];
    });
    return { cells, state: { is: 'suggested', confidence: 1 } };
  });
  // From the part's text, so that two people who import a table, in whatever format, hold the same parts.
  const byFile = sheet.files.length === 1 ? [raw.flat()] : raw;
  const hashes = await Promise.all(byFile.map((cells) => digest(cells.join('\n'))));
  return {
    id: await episodeId(hashes),
    series: sheet.series,
    name: `${sheet.table.sheet ?? ''} ${places[0] + 1}–${places.at(-1)! + 1}`.trim(),
    languages: sheet.layout.languages,
    sources: sheet.files.map(({ path, origin }, at) => ({
      name: baseName(path),
      hash: hashes[at],
      ...(origin && { origin }),
    })),
    tracks,
    aside: {},
    clock: [],
    rows,
  };
}
