// Broadcast captions write each row of the screen as an event, so what opens in one event may close in another.
import { groupsOf } from '../../base/collections';
import { timeKey, type Draft } from '../draft';
import { MUSIC } from './symbols';

/** Gives each row of a description its own pair of brackets. */
export function closeBrackets(track: readonly Draft[]): void {
  const opens = ({ text }: Draft): boolean => /(?<![（(])[（(][^（()）]*$/.test(text);
  if (!track.some(opens)) return;
  for (const rows of groupsOf(track, timeKey)) {
    const first = rows.findIndex(opens);
    const last = rows.findIndex(({ text }, at) => at > first && /^[^（()）]*[）)](?![）)])/.test(text));
    if (first < 0 || last < 0) continue;
    for (let at = first; at <= last; at++)
      rows[at].text = `${at > first ? '（' : ''}${rows[at].text}${at < last ? '）' : ''}`;
  }
}

const SONG_OPENS = new RegExp(`(?<=${MUSIC.source} ?)[「｢]`, 'u');
const SONG_CLOSES = /[」｣](?=[。｡♪♬～ ]*$)/;
const LONGEST_VERSE = 8;

/** `♬「…」` marks only the first row of what is sung. Gives each row the note, in place of the quotation marks. */
export function spreadMusic(track: readonly Draft[]): void {
  for (const [at, first] of track.entries()) {
    if (!SONG_OPENS.test(first.text)) continue;
    const rows = track.slice(at, at + LONGEST_VERSE);
    const last = rows.findIndex(({ text }) => SONG_CLOSES.test(text));
    if (last < 0) continue;
    first.text = first.text.replace(SONG_OPENS, '');
    rows[last].text = rows[last].text.replace(SONG_CLOSES, '');
    for (const row of rows.slice(1, last + 1)) row.text = `♪${row.text}`;
  }
}
