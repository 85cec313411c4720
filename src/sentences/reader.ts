// What the machine makes of rows. It remembers, so that after an edit only the rows around it are read again.
import { isInterjection } from '../languages/endings';
import type { Cue } from '../model/cue';
import type { Tracks } from '../model/episode';
import { cuePiecesOf, type Row } from '../model/row';
import { jointOdds } from './evidence';
import { lineReader, type Lines, type Texts } from './lines';
import { findUnmarkedLyrics } from './songs';

/** An aside of so many letters at most, such as "yes" or a name, may interrupt a sentence. */
const SHORT = 4;

export class RowReading {
  #last?: { earlier?: RowReading; after: RowReading; odds: number };

  constructor(
    readonly lines: Lines,
    readonly isSung: boolean,
  ) {}

  get isInterjection(): boolean {
    return this.lines.every((line) => !line || isInterjection(line.text));
  }

  get isShort(): boolean {
    return this.lines.every((line) => !line || line.letters.length <= SHORT) || this.isInterjection;
  }

  /** The log odds that the sentence goes on in the row that follows. */
  oddsOfNext(after: RowReading, earlier?: RowReading): number {
    if (this.#last?.after !== after || this.#last.earlier !== earlier)
      this.#last = { earlier, after, odds: this.oddsOf(after, earlier) };
    return this.#last.odds;
  }

  /** The same for any row, at the full cost. */
  oddsOf(after: RowReading, earlier?: RowReading): number {
    return jointOdds({ earlier: earlier?.lines, before: this.lines, after: after.lines });
  }
}

type Reader = (row: Row) => RowReading;

function createReader(texts: Texts): Reader {
  const readLines = lineReader(texts);
  const unmarked = new Set<Cue>(texts.tracks.flatMap(findUnmarkedLyrics));
  const isSung = (cue: Cue): boolean => cue.kind === 'lyric' || unmarked.has(cue);
  const readings = new WeakMap<Row, RowReading>();
  return (row) => {
    let reading = readings.get(row);
    if (!reading) {
      const cues = cuePiecesOf(row).map(({ side, cue }) => texts.tracks[side][cue]);
      readings.set(row, (reading = new RowReading(readLines(row), cues.some(isSung))));
    }
    return reading;
  };
}

const readers = new WeakMap<Tracks, Reader>();

export function readerFor({ tracks, languages }: Texts): Reader {
  if (!readers.has(tracks)) readers.set(tracks, createReader({ tracks, languages }));
  return readers.get(tracks)!;
}
