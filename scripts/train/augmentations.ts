// Altered copies of gold episodes, for what the gold has too little of: other languages, small files, tracks in step.
import { isEqual } from '../../src/base/equal';
import type { Random } from '../../src/base/random';
import { endingOf } from '../../src/languages/endings';
import type { Cue } from '../../src/model/cue';
import { bySide, SIDES, type Pair } from '../../src/model/pair';
import { ALONE, JoinedPairs, UNSURE, type Labelled } from './gold';

type LabelledCue = { cue: Cue; label: number };

function withCues(episode: Labelled, change: (entries: LabelledCue[], side: number) => LabelledCue[]): Labelled {
  const entries = bySide((side) => {
    const own = episode.tracks[side].map((cue, at) => ({ cue, label: episode.labels[side][at] }));
    return change(own, side).sort((a, b) => a.cue.time!.start - b.cue.time!.start);
  });
  const tracks = bySide((side) => entries[side].map(({ cue }) => cue));
  return { ...episode, tracks, labels: bySide((side) => entries[side].map(({ label }) => label)) };
}

const relabelled = (episode: Labelled, pairs: JoinedPairs): Labelled => ({
  ...episode,
  labels: bySide((side) => episode.labels[side].map((label) => pairs.find(label))),
});

const letterFor = (code: number, place: number): string => 'bcdfgjklpqrstvxyz'[Math.floor(code / 17 ** place) % 17];

/** One side as an alphabetic language of which nothing is known: it shares no character or word, and runs longer. */
export function disguised(episode: Labelled, hidden: number = 0): Labelled {
  const spell = (character: string) => {
    const code = character.codePointAt(0)!;
    return letterFor(code, 0) + letterFor(code, 1) + (hidden ? '' : letterFor(code, 2)) + (code % 2 ? ' ' : '');
  };
  const hide = (cue: Cue) => ({ ...cue, text: cue.text.replace(/[\p{L}\p{N}]/gu, spell).trim() });
  return {
    ...episode,
    languages: bySide((side) => (side === hidden ? 'und' : episode.languages[side])),
    tracks: bySide((side) => (side === hidden ? episode.tracks[side].map(hide) : episode.tracks[side])),
  };
}

const reversed = <T>([a, b]: Pair<T>): Pair<T> => [b, a];

export const swapped = (episode: Labelled): Labelled => ({
  ...episode,
  languages: reversed(episode.languages),
  tracks: reversed(episode.tracks),
  labels: reversed(episode.labels),
});

/** Without some cues, whose partners are then alone. */
export function thinned(episode: Labelled, share: number, random: Random): Labelled {
  const losingSide = episode.sizes.map(() => (random() < share ? Math.floor(random() * 2) : undefined));
  return withCues(episode, (entries, side) =>
    entries.flatMap(({ cue, label }) => {
      if (losingSide[label] === undefined) return [{ cue, label }];
      return losingSide[label] === side ? [] : [{ cue, label: ALONE }];
    }),
  );
}

/** As if each side had been cut into cues by someone else: some neighbours are joined, and their pairs with them. */
export function recut(episode: Labelled, share: number, random: Random): Labelled {
  const pairs = new JoinedPairs(episode.sizes.length);
  const merged = withCues(episode, (entries) => {
    const result: LabelledCue[] = [];
    for (const { cue, label } of entries) {
      const last = result.at(-1);
      const pause = last && cue.time!.start - last.cue.time!.end;
      const near = last && pause! >= 0 && pause! < 400 && cue.time!.end - last.cue.time!.start < 7500;
      if (near && last.label >= 0 && label >= 0 && last.cue.top === cue.top && random() < share) {
        const time = { start: last.cue.time!.start, end: cue.time!.end };
        last.cue = { ...last.cue, time, text: `${last.cue.text}${random() < 0.6 ? ' ' : ''}${cue.text}` };
        pairs.join(label, last.label);
      } else result.push({ cue, label });
    }
    return result;
  });
  return relabelled(merged, pairs);
}

/** The least time that a cut is moved by, so that it is not taken for jitter. */
const LEAST_MOVE = 700;

/** As if some cuts between two cues had been made a few words earlier or later, which ties their pairs together. */
export function cutElsewhere(episode: Labelled, share: number, random: Random): Labelled {
  const pairs = new JoinedPairs(episode.sizes.length);
  const moved = withCues(episode, (entries) => {
    for (const [at, second] of entries.entries()) {
      const first = entries[at - 1];
      if (!first || Math.min(first.label, second.label) < 0 || random() >= share) continue;
      const [a, b] = [first.cue, second.cue];
      const pause = b.time!.start - a.time!.end;
      const [text, duration] = [a.text + b.text, b.time!.end - a.time!.start];
      const offset = Math.round(text.length * (0.2 + 0.6 * random()));
      const time = a.time!.start + Math.round((duration * offset) / text.length);
      if (
        pause < 0 ||
        pause > 300 ||
        Math.abs(time - b.time!.start) < LEAST_MOVE ||
        Math.abs(offset - a.text.length) < 2
      )
        continue;
      first.cue = { ...a, text: text.slice(0, offset), time: { start: a.time!.start, end: time } };
      second.cue = { ...b, text: text.slice(offset), time: { start: time, end: b.time!.end } };
      pairs.join(second.label, first.label);
    }
    return entries;
  });
  return relabelled(moved, pairs);
}

/** With every start and end of side 1 off by up to `most` milliseconds. */
export function jittered(episode: Labelled, most: number, random: Random): Labelled {
  const stray = (time: number) => time + Math.round((random() + random() - 1) * most);
  const move = (cue: Cue) => ({ ...cue, time: { start: stray(cue.time!.start), end: stray(cue.time!.end) } });
  return withCues(episode, (entries, side) =>
    entries.map(({ cue, label }) => ({ cue: side ? move(cue) : cue, label })),
  );
}

/** Only the pairs numbered from `first`, and whatever lies among them. */
export function excerpt(episode: Labelled, first: number, pairs: number): Labelled {
  const inside = (label: number) => label >= first && label < first + pairs;
  const ranges = SIDES.map((side) => [
    episode.labels[side].findIndex(inside),
    episode.labels[side].findLastIndex(inside),
  ]);
  return withCues(episode, (entries, side) =>
    entries
      .slice(ranges[side][0], ranges[side][1] + 1)
      .map(({ cue, label }) => ({ cue, label: label < 0 || inside(label) ? label : UNSURE })),
  );
}

const ROW = 16;

/** Side 1 as a broadcaster would caption it: in screens of two rows, which stay up until the next appears. */
export function broadcast(episode: Labelled, random: Random): Labelled {
  const pairs = new JoinedPairs(episode.sizes.length);
  function rowsOf(entries: LabelledCue[]): LabelledCue[] {
    const rows: LabelledCue[] = [];
    for (const { cue, label } of entries) {
      const closes =
        !cue.continues && /[ぁ-鿿]$/.test(cue.text) && [undefined, 'final'].includes(endingOf(cue.text, 'ja'));
      const phrases = `${cue.text}${closes ? '。' : ''}`.split(/\s+/);
      phrases.forEach((text, at) => {
        const last = rows.at(-1);
        const near = last && Math.min(label, last.label) >= 0 && cue.time!.start - last.cue.time!.end < 500;
        const runsOn = at > 0 || (near && !cue.newSpeaker && random() < 0.3);
        if (last && runsOn && last.cue.text.length + text.length < ROW) {
          const time = { start: last.cue.time!.start, end: cue.time!.end };
          last.cue = { ...last.cue, time, text: `${last.cue.text} ${text}` };
          if (label >= 0) pairs.join(label, last.label);
        } else {
          const { start, end } = cue.time!;
          const time = { start: start + ((end - start) * at) / phrases.length, end };
          rows.push({
            cue: { ...cue, text, time, top: undefined, newSpeaker: at ? undefined : cue.newSpeaker },
            label,
          });
        }
      });
    }
    return rows;
  }
  const captioned = withCues(episode, (entries, side) => {
    if (!side) return entries;
    const screens: LabelledCue[][] = [];
    for (const row of rowsOf(entries)) {
      const [first, second] = screens.at(-1) ?? [];
      const pause = first && row.cue.time!.start - first.cue.time!.end;
      if (first && !second && (pause < 0 || (pause < 600 && random() < 0.5))) screens.at(-1)!.push(row);
      else screens.push([row]);
    }
    let earliest = 0;
    const starts = screens.map(([{ cue }]) => {
      const start = Math.max(earliest, cue.time!.start + 1000 * (random() - random()) * random());
      earliest = start + 1200;
      return start;
    });
    return screens.flatMap((rows, at) => {
      const end = Math.max(starts[at] + 2000, rows.at(-1)!.cue.time!.end + 1500 * random());
      const time = { start: starts[at], end: starts[at + 1] < end + 1000 ? starts[at + 1] : end };
      return rows.map(({ cue, label }) => ({ cue: { ...cue, time }, label }));
    });
  });
  return relabelled(captioned, pairs);
}

/** Side 1 with each screen as one cue, as some captions are: whoever speaks in its rows, and with nothing to say so. */
export function wholeScreens(episode: Labelled): Labelled {
  const pairs = new JoinedPairs(episode.sizes.length);
  const merged = withCues(episode, (entries, side) => {
    if (!side) return entries;
    const screens: LabelledCue[] = [];
    for (const { cue, label } of entries) {
      const last = screens.at(-1);
      if (!last || !isEqual(last.cue.time, cue.time) || last.cue.kind !== cue.kind) {
        screens.push({ cue: { ...cue, text: cue.text.replace(/。$/, ''), newSpeaker: undefined }, label });
        continue;
      }
      last.cue = { ...last.cue, text: `${last.cue.text}\n${cue.text.replace(/。$/, '')}`, continues: cue.continues };
      if (last.label >= 0 && label >= 0) pairs.join(label, last.label);
      else last.label = Math.max(last.label, label);
    }
    return screens;
  });
  return relabelled(merged, pairs);
}
