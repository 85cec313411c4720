// A sheet, cut into parts of a workable size. The command line takes a part's pairs; the app stores it as an episode.
import { digest } from '../../base/hash';
import { languageOf } from '../../languages';
import type { Cue } from '../../model/cue';
import { episodeId, type Episode } from '../../model/episode';
import { bySide, type Pair } from '../../model/pair';
import type { Row } from '../../model/row';
import { oneLine, wholeCue } from '../../model/text';
import { baseName, type Sheet } from './sheets';

export const PART_ROWS = 1000;

export interface Part {
  /** Each row's place in the sheet, from 0. */
  readonly places: readonly number[];
  /** By side, as the file has them and as the corpus wants them. One of a row's two may be empty. */
  readonly raw: Pair<readonly string[]>;
  readonly texts: Pair<readonly string[]>;
}

export async function* partsOf({ table, layout }: Sheet): AsyncGenerator<Part> {
  const { columns, languages, start, header } = layout;
  const [places, raw] = [[] as number[], bySide((): string[] => [])];
  function take(): Part {
    const cells = bySide((side) => raw[side].splice(0));
    const texts = bySide((side) => languageOf(languages[side]).standardise(cells[side]));
    return { places: places.splice(0), raw: cells, texts };
  }
  let place = -1;
  try {
    for await (const rows of table.rows()) {
      for (const row of rows) {
        const [a = '', b = ''] = [row[columns[0]], row[columns[1]]];
        // Tables that were joined end to end repeat their header.
        if (++place < start || (a === header?.[0] && b === header[1])) continue;
        const [left, right] = [oneLine(a), oneLine(b)];
        if (!left && !right) continue;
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

/** Nobody has confirmed these rows here, so the checks still apply to them. The cues keep all that the file said. */
export async function episodeOfPart(sheet: Sheet, { places, raw, texts }: Part): Promise<Episode> {
  const tracks = bySide((): Cue[] => []);
  const rows = places.map((place, at): Row => {
    const cells = bySide((side) => {
      const text = texts[side][at];
      if (!text) return [];
      const original = raw[side][at] === text ? {} : { raw: raw[side][at] };
      const source = Math.min(sheet.layout.columns[side], sheet.files.length - 1);
      tracks[side].push({ source, event: place, text, line: place + 1, kind: 'dialogue', ...original });
      return [wholeCue(tracks, side, tracks[side].length - 1)];
    });
    return { cells, state: { is: 'suggested', confidence: 1 } };
  });
  // From the part's text, so that a workbook that has grown or been saved in another format adds only its new parts.
  const byFile = sheet.files.length === 1 ? [raw.flat()] : raw;
  const hashes = await Promise.all(byFile.map((cells) => digest(cells.join('\n'))));
  return {
    id: await episodeId(hashes),
    series: sheet.series,
    name: `${sheet.table.sheet ?? ''} ${places[0] + 1}–${places.at(-1)! + 1}`.trim(),
    languages: sheet.layout.languages,
    sources: sheet.files.map(({ path }, at) => ({ name: baseName(path), hash: hashes[at] })),
    tracks,
    aside: {},
    clock: [],
    rows,
  };
}
