// Counts runs of letters for the character model.
import {
  checkOf,
  mix,
  MOST_BITS,
  ORDER,
  phrasesOf,
  seedOf,
  slotOf,
  type ModelLanguage,
} from '../../../src/score/characters';

export interface Line {
  readonly series: number;
  readonly language: ModelLanguage;
  readonly text: string;
}

const SLOTS = 2_000_000;
/** What one series alone writes is its names and its typing errors. */
const FEWEST_SERIES = 2;
const TALLY_BITS = 24;
/** A tally's four numbers lie together. */
const [HASH, COUNT, LAST_SERIES, SERIES] = [0, 1, 2, 3];

/** A series' lines must come together. */
export function countCharacters(lines: Iterable<Line>): Uint8Array {
  const tallies = new Int32Array(4 << TALLY_BITS);
  function count(hash: number, series: number): void {
    let at = (hash >>> (32 - TALLY_BITS)) * 4;
    while (tallies[at + COUNT] && tallies[at + HASH] !== hash) at = (at + 4) % tallies.length;
    if (!tallies[at + COUNT]++ || tallies[at + LAST_SERIES] !== series) tallies[at + SERIES]++;
    tallies[at + HASH] = hash;
    tallies[at + LAST_SERIES] = series;
  }
  for (const { series, language, text } of lines)
    for (const phrase of phrasesOf(text))
      for (let start = 0; start < phrase.length; start++) {
        const end = Math.min(phrase.length, start + ORDER[language]);
        for (let at = start, hash = seedOf(language); at < end; at++)
          count((hash = mix(hash, phrase.charCodeAt(at))), series);
      }

  const slots = new Uint8Array(SLOTS);
  for (let at = 0; at < tallies.length; at += 4) {
    if (tallies[at + SERIES] < FEWEST_SERIES) continue;
    const hash = tallies[at + HASH];
    const bits = Math.min(MOST_BITS, Math.round(Math.log2(tallies[at + COUNT])));
    // Of a run's two slots it takes the rarer run's, if that is rarer than itself.
    const first = slotOf(hash, SLOTS);
    const slot = (slots[first] & MOST_BITS) <= (slots[first + 1] & MOST_BITS) ? first : first + 1;
    if (bits > (slots[slot] & MOST_BITS)) slots[slot] = checkOf(hash) | bits;
  }
  return slots;
}
