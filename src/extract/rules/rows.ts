// Broadcast captions write each row of the screen as an event, so what opens in one event may close in another.
import { groupsOf } from '../../base/collections';
import { byStart, timeKey, type Draft } from '../draft';
import { MUSIC } from './symbols';

/** Milliseconds. Some writers start a caption's rows a moment apart, to keep them in order. */
const MOMENT = 20;

export const byDepth = (a: Draft, b: Draft): number => a.look.depth! - b.look.depth! || 0;

/** Gives the rows of one caption one time. */
export function gatherRows(drafts: readonly Draft[]): void {
  for (const track of groupsOf(drafts, ({ language }) => language)) {
    let before: Draft | undefined;
    for (const draft of track.sort(byStart)) {
      const { start, end } = draft.time;
      if (before && start - before.time.start <= MOMENT && Math.abs(end - before.time.end) <= MOMENT)
        draft.time = before.time;
      before = draft;
    }
  }
}

/** Gives each row of a description its own pair of brackets, and adds it to the `marked` drafts. */
export function closeBrackets(track: readonly Draft[], marked: Set<Draft>): void {
  const opens = ({ text }: Draft): boolean => /(?<![（(])[（(][^（()）]*$|^[[［][^\]］]*$/.test(text);
  if (![...marked].some(opens)) return;
  for (const rows of groupsOf(track, timeKey)) {
    const first = rows.findIndex(opens);
    const last = rows.findIndex(({ text }, at) => at > first && /^[^（()）[［]*[）)\]］](?![）)])/.test(text));
    if (first < 0 || last < 0) continue;
    const [open, close] = /^[[［][^\]］]*$/.test(rows[first].text) ? '[]' : '（）';
    for (let at = first; at <= last; at++) {
      rows[at].text = `${at > first ? open : ''}${rows[at].text}${at < last ? close : ''}`;
      marked.add(rows[at]);
    }
  }
}

const SONG_OPENS = new RegExp(`(?<=${MUSIC.source} ?)[「｢]`, 'u');
const SONG_CLOSES = /[」｣](?=[。｡♪♬～ ]*$)/;
const LONGEST_VERSE = 8;

/** `♬「…」` marks only the first row of what is sung. Gives each row the note, in place of the quotation marks. */
export function spreadMusic(track: readonly Draft[], marked: Set<Draft>): void {
  if (![...marked].some(({ text }) => /[「｢]/.test(text) && SONG_OPENS.test(text))) return;
  for (const [at, first] of track.entries()) {
    if (!SONG_OPENS.test(first.text)) continue;
    const rows = track.slice(at, at + LONGEST_VERSE);
    const last = rows.findIndex(({ text }) => SONG_CLOSES.test(text));
    if (last < 0) continue;
    first.text = first.text.replace(SONG_OPENS, '');
    rows[last].text = rows[last].text.replace(SONG_CLOSES, '');
    for (const row of rows.slice(1, last + 1)) marked.add(Object.assign(row, { text: `♪${row.text}` }));
  }
}
