// The one way in for stored records and for backups. When the record changes, its migration goes here.
import * as v from 'valibot';
import { Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import type { Cue } from '../../model/cue';
import type { Episode, Tracks } from '../../model/episode';
import { findCoverageError } from '../../model/invariant';
import { bySide } from '../../model/pair';
import { cuePiecesOf, type Row } from '../../model/row';
import { wholeCue } from '../../model/text';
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
    const { traits, cues, ...head } = parse(TracksRecord, record.tracks);
    const { rows, others, ...work } = parse(RowsRecord, record.rows);
    const tracks = bySide((side) => cues[side].map((cue) => unpackCue(traits, cue)));
    const unpack = (row: PackedRow): Row => unpackRow(tracks, row);
    const episode = { ...head, ...work, tracks, rows: rows.map(unpack), ...(others && { others: others.map(unpack) }) };
    const breach = findCoverageError(episode) ?? strayReferenceIn(episode);
    if (breach) throw new Error(breach);
    return episode;
  } catch (error) {
    throw error instanceof Problem ? error : new Damaged(error);
  }
}

function parse<Schema extends v.GenericSchema>(schema: Schema, json = ''): v.InferOutput<Schema> {
  const record: unknown = JSON.parse(json);
  if (v.parse(Versioned, record).version > RECORD_VERSION) throw new Problem(TOO_NEW);
  return v.parse(schema, record);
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

function strayReferenceIn({ tracks, sources, others = [] }: Episode): string | undefined {
  if (tracks.some((track) => track.some((cue) => !sources[cue.source]))) return 'a cue has no source';
  if (others.flatMap(cuePiecesOf).some(({ side, cue }) => !tracks[side][cue])) return 'a reading has no cue';
  return undefined;
}
