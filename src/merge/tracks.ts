// Two people's tracks differ when one has changed a style or an encoding, or imported with another release.
import { isEqual } from '../base/equal';
import type { Cue } from '../model/cue';
import type { Episode } from '../model/episode';
import { bySide, type Pair, type Side } from '../model/pair';
import { cuePiecesOf, piecesOf, type Row } from '../model/row';
import { touchedRows } from './ledger';
import { ranked } from './ranked';

const eventOf = (copy: Episode, cue: Cue): string => `${copy.sources[cue.source].hash} ${cue.event}`;
const identityOf = (copy: Episode, cue: Cue): string => `${eventOf(copy, cue)} ${cue.text}`;

/** Both copies on the tracks of the one with more choices made, with every cue added that a person has worked on. */
export function onCommonTracks(ours: Episode, theirs: Episode): Pair<Episode> {
  if (isEqual(ours.tracks, theirs.tracks)) return [ours, { ...theirs, tracks: ours.tracks }];

  const [base] = ranked([ours, theirs], ({ choices = {}, tracks }) => [
    JSON.stringify(choices).length,
    JSON.stringify(tracks),
  ]);
  const tracks = bySide((side) => commonTrack(base, [ours, theirs], side));
  const places = tracks.map((track) => new Map(track.map((cue, index) => [identityOf(base, cue), index])));
  const { sources, choices, aside } = base;

  return bySide((which) => {
    const copy = which === 0 ? ours : theirs;
    const placeOf = (side: Side, cue: number): number =>
      places[side].get(identityOf(copy, copy.tracks[side][cue])) ?? -1;
    const move = (row: Row): Row => {
      const cells = bySide((column) =>
        row.cells[column]
          .map((piece) => (piece.cue === undefined ? piece : { ...piece, cue: placeOf(piece.side, piece.cue) }))
          .filter(({ cue }) => cue !== -1),
      );
      const isWhole = cells.flat().length === piecesOf(row).length;
      return isWhole ? { ...row, cells } : { cells, state: { is: 'suggested', confidence: 0 } };
    };
    const pins = copy.pins?.map((pin) => bySide((side) => placeOf(side, pin[side]))).filter((pin) => !pin.includes(-1));
    return {
      ...copy,
      sources,
      choices,
      aside,
      tracks,
      pins,
      rows: copy.rows.map(move),
      others: copy.others?.map(move),
    };
  });
}

function commonTrack(base: Episode, copies: readonly Episode[], side: Side): Cue[] {
  const workedOn = copies.flatMap((copy) =>
    touchedRows(copy)
      .flatMap(cuePiecesOf)
      .filter((piece) => piece.side === side)
      .map(({ cue }) => copy.tracks[side][cue])
      .map((cue) => ({ ...cue, source: base.sources.findIndex(({ hash }) => hash === copy.sources[cue.source].hash) })),
  );
  const events = new Set(workedOn.map((cue) => eventOf(base, cue)));
  const rest = base.tracks[side].filter((cue) => !events.has(eventOf(base, cue)));
  const cues = new Map([...workedOn, ...rest].map((cue) => [identityOf(base, cue), cue]));
  return ranked([...cues.values()], ({ time, source, event, text }) => [
    time?.start ?? 0,
    source,
    event,
    text,
  ]).reverse();
}
