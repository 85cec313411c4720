// What the machine makes of rows. It remembers, so that after an edit only the rows that changed are read again.
import { isInterjection } from '../languages/endings';
import type { Tracks } from '../model/episode';
import type { Row } from '../model/row';
import { jointOdds } from './evidence';
import { lineReader, type Line, type Lines, type EpisodeTracks } from './lines';
import { songFinder } from './songs';

/** A row of so many letters at most, such as "yes" or a name, may interrupt a sentence. */
const SHORT = 4;
/** A row is asked about the next row, the next pair and the pair after an aside. */
const MOST_QUESTIONS = 3;

export class RowReading {
  private cachedLines?: Lines;
  private cachedInterjection?: boolean;
  private cachedShort?: boolean;
  private answers: { after: RowReading; earlier?: RowReading; aside?: RowReading; later?: RowReading; odds: number }[] =
    [];

  constructor(
    readonly row: Row,
    readonly isSung: boolean,
    private readonly readLines: (row: Row) => Lines,
  ) {}

  get lines(): Lines {
    return (this.cachedLines ??= this.readLines(this.row));
  }

  get isInterjection(): boolean {
    return (this.cachedInterjection ??= this.lines.some((line) => line && isInterjection(line.text)));
  }

  /** Whether the row is a few words of someone else's, which may come in the middle of `other`'s sentence. */
  interrupts(other: RowReading): boolean {
    this.cachedShort ??= this.lines.every((line) => !line || line.letters.length <= SHORT);
    const isOtherVoice = (line: Line | undefined, side: number): boolean | undefined =>
      line && (line.newSpeaker || line.firstCue.top !== other.lines[side]?.lastCue.top);
    return this.cachedShort && (this.isInterjection || this.lines.some(isOtherVoice));
  }

  /** The log odds that this row's sentence goes on in `after`. */
  oddsOf(after: RowReading, earlier?: RowReading, aside?: RowReading, later?: RowReading): number {
    for (const answer of this.answers)
      if (answer.after === after && answer.earlier === earlier && answer.aside === aside && answer.later === later)
        return answer.odds;
    const crosses = !aside && this.row.crosses;
    const odds = jointOdds({
      earlier: earlier?.lines,
      before: this.lines,
      aside: aside?.lines,
      after: after.lines,
      later: later?.lines,
      crosses,
    });
    if (this.answers.length === MOST_QUESTIONS) this.answers = [];
    this.answers.push({ after, earlier, aside, later, odds });
    return odds;
  }
}

type Reader = (row: Row) => RowReading;

function createReader(texts: EpisodeTracks): Reader {
  const readLines = lineReader(texts);
  const isSung = songFinder(texts.tracks);
  const readings = new WeakMap<Row, RowReading>();
  return (row) => {
    let reading = readings.get(row);
    if (!reading) readings.set(row, (reading = new RowReading(row, isSung(row), readLines)));
    return reading;
  };
}

/** Only the last episode's is kept. A WeakMap would hold every episode of a build until a full garbage collection. */
let latest: { tracks: Tracks; read: Reader } | undefined;

export function readerFor({ tracks, languages }: EpisodeTracks): Reader {
  if (latest?.tracks !== tracks) latest = { tracks, read: createReader({ tracks, languages }) };
  return latest.read;
}
