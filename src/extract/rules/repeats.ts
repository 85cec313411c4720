// One text drawn many times: frame by frame, rolling up the screen, in layers, or in both scripts of a language.
import { groupsOf, shareOf } from '../../base/collections';
import { isEqual } from '../../base/equal';
import { languageOf } from '../../languages';
import { byStart, duration, isPlaced, timeKey, type Draft } from '../draft';
import { DraftsByTime, touchingRuns } from '../timeline';

/** Milliseconds. Nobody reads a line this fast, so it is one frame, or a few, of an animation. */
export const FRAME = 150;
const FRAME_GAP = 50;
/** A generated line's lead-in or fade-out, or one step of a sign that is tracked by hand. */
const FLOURISH = 600;

const isFlourish = (draft: Draft): boolean => draft.written.effect === 'fx' && duration(draft) <= FLOURISH;
const isBrief = (draft: Draft): boolean => duration(draft) <= (isPlaced(draft) ? FLOURISH : FRAME) || isFlourish(draft);

/** Stretches the first event of each tracked text over the whole run, and returns the others. */
export function laterFrames(drafts: readonly Draft[]): Draft[] {
  const animated = new Set(drafts.filter(isBrief).map(({ text }) => text));
  const candidates = animated.size ? drafts.filter(({ text }) => animated.has(text)) : [];
  return groupsOf(candidates, ({ style, text }) => `${style.name}\n${text}`).flatMap((copies) => {
    return touchingRuns(copies, FRAME_GAP).flatMap(([first, ...rest]) => {
      const frames = [first, ...rest];
      if (!frames.some(isFlourish) && (!frames.some(isBrief) || frames.length < 3)) return [];
      first.time = {
        start: first.time.start,
        end: rest.reduce((last, { time }) => Math.max(last, time.end), first.time.end),
      };
      first.look = { ...first.look, typeset: true };
      return rest;
    });
  });
}

/** Roll-up captions have up to four rows, and the new one is at the bottom. */
const ROLLED_ROWS = [3, 2, 1];
/** The share of a file's events that must roll for it to be the file's way, and not a line that is said again. */
const ROLLING = 0.25;

/** Live and automatic captions show each row again above the next. Leaves events their new rows, and returns those with none. */
export function rolledUp(drafts: readonly Draft[]): Draft[] {
  if (shareOf(drafts, ({ text }) => text.includes('\n')) <= ROLLING) return [];
  const screens = drafts.map(({ text }) => text.split('\n'));
  const changes = drafts.slice(1).map((draft, at) => {
    const [before, rows] = [screens[at], screens[at + 1]];
    const old = ROLLED_ROWS.find((count) => isEqual(before.slice(-count), rows.slice(0, count)));
    return { draft, rolled: old !== undefined, fresh: rows.slice(old).join('\n') };
  });
  const rolling = changes.filter(({ rolled, fresh }) => rolled && fresh);
  if (rolling.length < Math.max(3, ROLLING * drafts.length)) return [];
  for (const { draft, fresh } of rolling) draft.text = fresh;
  return changes.filter(({ fresh }) => !fresh).map(({ draft }) => draft);
}

/** Two people may say the same at once, but then the two lines stand apart. */
function coincide(a: Draft, b: Draft): boolean {
  if (a.kind === 'lyric' && b.kind === 'lyric') return true;
  if (isPlaced(a) !== isPlaced(b)) return timeKey(a) === timeKey(b);
  if (!isPlaced(a)) return a.look.row === b.look.row;
  return Math.abs(a.look.x! - b.look.x!) < 0.03 && Math.abs(a.look.y! - b.look.y!) < 0.03;
}

/** The drafts that share the screen with another of their language. */
function overlapping(drafts: readonly Draft[]): Draft[] {
  const found: Draft[] = [];
  for (const track of groupsOf(drafts, ({ language }) => language)) {
    let end = -Infinity;
    track.sort(byStart).forEach((draft, at) => {
      const { time } = draft;
      if (time.start < end || track[at + 1]?.time.start < time.end) found.push(draft);
      end = Math.max(end, time.end);
    });
  }
  return found;
}

/** Border, fill, shadow and glow: the same text again in the same place and time. */
export function extraLayers(drafts: readonly Draft[]): Draft[] {
  return groupsOf(overlapping(drafts), ({ language, text }) => `${language} ${text.replace(/\s/g, '')}`).flatMap(
    (copies) => {
      let shown: Draft[] = [];
      // Of layers that start together the longest stays, and an unplaced one before a placed one.
      copies.sort((a, b) => byStart(a, b) || b.time.end - a.time.end || +isPlaced(a) - +isPlaced(b));
      return copies.filter((draft) => {
        const middle = (draft.time.start + draft.time.end) / 2;
        shown = shown.filter(({ time }) => time.end > middle).slice(-8);
        if (shown.some((other) => coincide(other, draft))) return true;
        shown.push(draft);
        return false;
      });
    },
  );
}

/** A file may hold its Chinese twice, in simplified and in traditional styles. The one that needs converting goes. */
export function secondScript(drafts: readonly Draft[]): Draft[] {
  return groupsOf(drafts, ({ language }) => language).flatMap((track) => {
    const { otherScript } = languageOf(track[0].language);
    if (!otherScript) return [];
    const byStyle = groupsOf(track, ({ style }) => style);
    if (byStyle.length < 2) return [];
    const styles = byStyle.map((own) => ({
      own,
      evidence: own.reduce((sum, { text }) => sum + otherScript.evidence(text), 0),
    }));
    const others = styles.filter(({ evidence }) => evidence > 0);
    if (!others.length) return [];
    const usual = new DraftsByTime(styles.flatMap(({ own, evidence }) => (evidence <= 0 ? own : [])));
    const isCopy = (draft: Draft): boolean => usual.hasTwin(draft, () => true);
    return others.flatMap(({ own }) => (shareOf(own, isCopy) > 0.7 ? own.filter(isCopy) : []));
  });
}
