// The one way in for stored records and for backups.
import * as v from 'valibot';
import { Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import type { Cue } from '../../model/cue';
import type { Episode, Tracks } from '../../model/episode';
import { findCoverageError } from '../../model/invariant';
import { bySide } from '../../model/pair';
import { cuePiecesOf, type Row } from '../../model/row';
import { wholeCue } from '../../model/text';
import { migrateEpisode } from '../../migrations/records';
import { RECORD_VERSION, type EpisodeRecord } from './pack';
import { RowsRecord, TracksRecord, Versioned, type PackedCue, type PackedRow, type Traits } from './schema';

export const TOO_NEW: Message = {
  en: 'This was saved by a newer release of Awase. Update Awase to open it.',
  zh: '这是由更新版本的 Awase 保存的。请更新 Awase 后再打开。',
  ja: 'これは新しいバージョンの Awase で保存されています。Awase を更新してから開いてください。',
};

export class Damaged extends Problem {
  constructor(cause: unknown) {
    super({
      en: 'The record of this episode is damaged.',
      zh: '该剧集的记录已损坏。',
      ja: 'このエピソードの記録が壊れています。',
    });
    this.cause = cause;
  }
}

export function unpackEpisode(record: Partial<EpisodeRecord>): Episode {
  try {
    const { traits, cues, ...head } = parse(TracksRecord, record.tracks).fields;
    const { version, fields } = parse(RowsRecord, record.rows);
    const { rows, others, ...work } = fields;
    const tracks = bySide((side) => cues[side].map((cue) => unpackCue(traits, cue)));
    const unpack = (row: PackedRow): Row => unpackRow(tracks, row);
    const episode = { ...head, ...work, tracks, rows: rows.map(unpack), ...(others && { others: others.map(unpack) }) };
    const breach = findCoverageError(episode) ?? strayReferenceIn(episode);
    if (breach) throw new Error(breach);
    return migrateEpisode(episode, version);
  } catch (error) {
    throw error instanceof Problem ? error : new Damaged(error);
  }
}

function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  json = '',
): { version: number; fields: v.InferOutput<Schema> } {
  const record: unknown = JSON.parse(json);
  const { version } = v.parse(Versioned, record);
  if (version > RECORD_VERSION) throw new Problem(TOO_NEW);
  return { version, fields: v.parse(schema, record) };
}

function unpackCue(traits: v.InferOutput<typeof Traits>[], packed: PackedCue): Cue {
  const [index, event, text, place, raw] = packed;
  const cue: { -readonly [Key in keyof Cue]?: Cue[Key] } = Object.assign({ event, text }, traits[index] as object);
  if (typeof place === 'number') cue.line = place;
  else if (place) cue.time = { start: place[0], end: place[1] };
  if (raw !== undefined) cue.raw = raw;
  return cue as Cue;
}

function unpackRow(tracks: Tracks, packed: PackedRow): Row {
  const [, , state, rest] = packed;
  return {
    cells: bySide((side) =>
      packed[side].map((piece) => (typeof piece === 'number' ? wholeCue(tracks, side, piece) : piece)),
    ),
    state: typeof state === 'number' ? { is: 'suggested', confidence: state } : state,
    ...rest,
  };
}

function strayReferenceIn({ tracks, sources, others = [], pins = [] }: Episode): string | undefined {
  if (tracks.some((track) => track.some((cue) => !sources[cue.source]))) return 'a cue has no source';
  if (others.flatMap(cuePiecesOf).some(({ side, cue }) => !tracks[side][cue])) return 'a version has no cue';
  if (pins.some((pin) => pin.some((cue, side) => !tracks[side][cue]))) return 'a pin has no cue';
  return undefined;
}
