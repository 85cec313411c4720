// What the machine makes of rows. It remembers, so that after an edit only the rows that changed are read again.
import { isInterjection } from '../languages/endings';
import type { Tracks } from '../model/episode';
import type { Row } from '../model/row';
import { jointOdds } from './evidence';
import { lineReader, type Lines, type Texts } from './lines';
import { songFinder } from './songs';

/** A row of so many letters at most, such as "yes" or a name, may interrupt a sentence. */
const SHORT = 4;
/** A row is asked about the next row, the next pair and the pair after an aside. */
const MOST_QUESTIONS = 3;

export class RowReading {
  private cachedLines?: Lines;
  private cachedInterjection?: boolean;
  private answers: { after: RowReading; earlier?: RowReading; aside?: RowReading; odds: number }[] = [];

  constructor(
    readonly row: Row,
    readonly isSung: boolean,
    private readonly readLines: (row: Row) => Lines,
  ) {}

  get lines(): Lines {
    return (this.cachedLines ??= this.readLines(this.row));
  }

  get isInterjection(): boolean {
    return (this.cachedInterjection ??= this.lines.every((line) => !line || isInterjection(line.text)));
  }

  get isShort(): boolean {
    return this.lines.every((line) => !line || line.letters.length <= SHORT);
  }

  /** The log odds that this row's sentence goes on in `after`. */
  oddsOf(after: RowReading, earlier?: RowReading, aside?: RowReading): number {
    for (const answer of this.answers)
      if (answer.after === after && answer.earlier === earlier && answer.aside === aside) return answer.odds;
    const crosses = !aside && this.row.crosses;
    const odds = jointOdds({
      earlier: earlier?.lines,
      before: this.lines,
      aside: aside?.lines,
      after: after.lines,
      crosses,
    });
    if (this.answers.length === MOST_QUESTIONS) this.answers = [];
    this.answers.push({ after, earlier, aside, odds });
    return odds;
  }
}

type Reader = (rows: readonly Row[]) => readonly RowReading[];

function createReader(texts: Texts): Reader {
  const readLines = lineReader(texts);
  const isSung = songFinder(texts.tracks);
  let last: readonly RowReading[] = [];
  return (rows) => {
    const [known, growth] = [last, rows.length - last.length];
    return (last = rows.map((row, index) => {
      if (known[index]?.row === row) return known[index];
      if (known[index - growth]?.row === row) return known[index - growth];
      return new RowReading(row, isSung(row), readLines);
    }));
  };
}

const readers = new WeakMap<Tracks, Reader>();

export function readRows({ tracks, languages }: Texts, rows: readonly Row[]): readonly RowReading[] {
  if (!readers.has(tracks)) readers.set(tracks, createReader({ tracks, languages }));
  return readers.get(tracks)!(rows);
}
