// Broadcast captions write each row of the screen as an event, so what opens in one event may close in another.
import { groupsOf } from '../../base/collections';
import { byStart, timeKey, type Draft } from '../draft';
import { isSound, SPEECH, type Conventions } from './conventions';
import { MUSIC } from './symbols';

/** Milliseconds. Some writers start a caption's rows a moment apart, to keep them in order. */
const MOMENT = 20;

/** A player puts a row with no place below the others, unless one has asked for the last line. */
const USUAL_DEPTH = 0.9;

const depthOf = ({ look }: Draft): number => look.depth ?? USUAL_DEPTH;

export const byDepth = (a: Draft, b: Draft): number => depthOf(a) - depthOf(b);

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

/** The most that one row stands below another, as a share of the screen's height. */
const ROW_PITCH = 0.11;
/** Rows further apart than this share of the screen's width stand by different speakers. */
const WIDEST_INDENT = 0.35;
/** More rows than this at one time are an effect, and no caption. */
export const MOST_ROWS = 8;

function isRightBelow(above: Draft, row: Draft): boolean {
  const drop = byDepth(row, above);
  const isAlike = row.kind === above.kind && row.look.voice === above.look.voice;
  const indent = Math.abs((row.look.across ?? 0.5) - (above.look.across ?? 0.5));
  return isAlike && indent <= WIDEST_INDENT && drop > 0 && drop <= ROW_PITCH * above.text.split('\n').length;
}

/** WebVTT and TTML may place each row of a caption. Gives the top row the whole text, and returns the others. */
export function lowerRows(drafts: readonly Draft[]): Draft[] {
  if (drafts.every(({ look }) => look.depth === undefined)) return [];
  return groupsOf(drafts, (draft) => `${draft.language} ${timeKey(draft)}`).flatMap((rows) => {
    if (rows.length > MOST_ROWS) return [];
    const lower = rows.sort(byDepth).filter((row, at) => at > 0 && !row.kept && isRightBelow(rows[at - 1], row));
    for (const row of lower.toReversed()) rows[rows.indexOf(row) - 1].text += `\n${row.text}`;
    return lower;
  });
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

const UNCLOSED = /(?<![（(])[（([［〔【][^（()）[\]［］〔〕【】]*$/;
const UNOPENED = /^[^（()）[\]［］〔〕【】]*[）)\]］〕】](?![）)])/;
/** Milliseconds between two cues that share a description. */
const LONGEST_BREAK = 2000;

/** Where a description closes in the next cue, gives both cues the whole of it. Speech in brackets is left as it is. */
export function completeSounds(track: readonly Draft[], marked: ReadonlySet<Draft>, conventions: Conventions): void {
  const { language, captioned } = conventions;
  for (const [at, draft] of track.entries()) {
    const next = track[at + 1];
    if (!marked.has(draft) || !marked.has(next) || next.time.start - draft.time.end > LONGEST_BREAK) continue;
    const tail = UNOPENED.exec(next.text)?.[0];
    const head = tail && UNCLOSED.exec(draft.text)?.[0];
    if (!head) continue;
    const whole = [head.replace(/[→➡―]$/, ''), tail].join('\n').replaceAll('\n', language.spaced ? ' ' : '');
    if (!isSound(whole, language) && (!captioned || SPEECH.test(language.tidy(whole)))) continue;
    draft.text = draft.text.slice(0, -head.length) + whole;
    next.text = whole + next.text.slice(tail.length);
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
