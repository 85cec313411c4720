// A sheet, cut into parts of a workable size. The command line takes a part's pairs; the app stores it as an episode.
import { digest } from '../../base/hash';
import { languageOf } from '../../languages';
import { EXPORTED_STYLE, type Cue } from '../../model/cue';
import { cueId } from '../../model/cue-ids';
import { episodeId, type Episode } from '../../model/episode';
import { bySide, SIDES, type Pair, type Side } from '../../model/pair';
import { idOfCues, type PartAddress } from '../../model/pair-id';
import type { Row } from '../../model/row';
import { oneLine, wholeCue } from '../../model/text';
import { namesLanguages } from './header';
import { languageOfLabel } from './labels';
import { baseName, type Sheet } from './sheets';

const ANY_LENGTH = 2 ** 30;
const PART_ROWS = 1000;
/** An exported episode stays whole, unless it is longer than any that is aligned. */
const EPISODE_ROWS = 20_000;
/** What an export calls a part of a table. */
const PART_TITLE = /\d–\d+$/;

export interface Part {
  /** Each row's place in the sheet, from 0. */
  readonly places: readonly number[];
  /** By side, as the file has them and as the corpus wants them. One of a row's two may be empty. */
  readonly raw: Pair<readonly string[]>;
  readonly texts: Pair<readonly string[]>;
  readonly songs?: ReadonlySet<number>;
  /** Of rows that Awase wrote: their pairs' ids by place, and the title of the episode that they are. */
  readonly ids?: ReadonlyMap<number, string>;
  readonly title?: string;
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
  let ids: Map<number, string> | undefined;
  let title: string | undefined;
  function take(): Part {
    const cells = bySide((side) => raw[side].splice(0));
    const texts = bySide((side) => languageOf(languages[side]).standardise(cells[side]));
    const part = { places: places.splice(0), raw: cells, texts, songs: sheet.table.songs, ids, title };
    ids = undefined;
    return part;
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
        const { id, episode = '' } = rows[at];
        const own = sheet.hasEpisodes && episode && !PART_TITLE.test(episode) ? episode : undefined;
        if (own !== title && places.length) yield take();
        title = own;
        if (id) (ids ??= new Map()).set(place, id);
        raw[0].push(left);
        raw[1].push(right);
        if (places.push(place) === (title ? EPISODE_ROWS : PART_ROWS)) yield take();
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

/** From the part's text, so that two people who import a table, in whatever format, hold the same parts. */
async function hashPart({ files, layout: { languages, columns } }: Sheet, { raw }: Part): Promise<string[]> {
  // In the order that a table is read in when none is asked for.
  const isReversed = languages.toSorted().join() === 'ja,zh' ? languages[0] === 'ja' : columns[0] > columns[1];
  const sides = isReversed ? raw.toReversed() : raw;
  const texts = sides.map((cells) => cells.join('\n'));
  return Promise.all((files.length === 1 ? [texts.join('\n')] : texts).map(digest));
}

const sourceOf = ({ files, layout }: Sheet, side: Side): number => Math.min(layout.columns[side], files.length - 1);

const givenCueId = (side: Side, pairId?: string): string | undefined => pairId && `${side}:${pairId}`;

/** The addresses that `episodeOfPart` would give. They keep none of the part's text in memory. */
export async function addressPart(sheet: Sheet, part: Part): Promise<PartAddress> {
  return addressesOf(sheet, await hashPart(sheet, part), part.ids);
}

async function addressesOf(sheet: Sheet, hashes: readonly string[], ids: Part['ids']): Promise<PartAddress> {
  const id = await episodeId(hashes);
  const cueOf = (side: Side, row: number): string =>
    givenCueId(side, ids?.get(row)) ?? cueId(side, hashes[sourceOf(sheet, side)], row);
  return {
    episodeId: id,
    idOf: (row) => idOfCues(SIDES.map((side) => ({ language: sheet.layout.languages[side], cue: cueOf(side, row) }))),
    bookmarkOf: (row) => ({ id, ranges: SIDES.map((side) => ({ cue: cueOf(side, row), from: 0, to: ANY_LENGTH })) }),
  };
}

function namePart({ series, table }: Sheet, { title, places }: Part): Pick<Episode, 'series' | 'name'> {
  if (!title) return { series, name: `${table.sheet ?? ''} ${places[0] + 1}–${places.at(-1)! + 1}`.trim() };
  const [, ownSeries = title, name = title] = /^(.+)\/(.+)$/.exec(title) ?? [];
  return { series: ownSeries, name };
}

/** Nobody has confirmed these rows here, so the checks still apply to them. The cues keep all that the file said. */
export async function episodeOfPart(sheet: Sheet, part: Part): Promise<Episode> {
  const { places, raw, texts, songs, ids, title } = part;
  const tracks = bySide((): Cue[] => []);
  const rows = places.map((place, at): Row => {
    const kind = songs?.has(place) ? 'lyric' : 'dialogue';
    const cells = bySide((side) => {
      const text = texts[side][at];
      if (!text) return [];
      const original = raw[side][at] === text ? {} : { raw: raw[side][at] };
      const source = sourceOf(sheet, side);
      const id = givenCueId(side, ids?.get(place));
      const exported = { ...(id && { id }), ...(title && { style: EXPORTED_STYLE }) };
      tracks[side].push({ source, event: place, text, line: place + 1, kind, ...original, ...exported });
      return [wholeCue(tracks, side, tracks[side].length - 1)];
    });
    return { cells, state: { is: 'suggested', confidence: 1 } };
  });
  const hashes = await hashPart(sheet, part);
  return {
    id: await episodeId(hashes),
    ...namePart(sheet, part),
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
