// The drafts that no rule set aside, as a track of cues.
import { groupBy, shareOf } from '../base/collections';
import { detach } from '../formats/detach';
import { languageOf } from '../languages';
import type { Cue } from '../model/cue';
import { byStart, isPlaced, type Draft } from './draft';
import type { Track } from './extraction';
import { namesSecondSpeaker } from './names';
import { LONGEST_EVENT } from './rules';
import { byDepth } from './rules/rows';
import { inUsualScript } from './script';

/** Broadcast captions place every row. */
const PLACED_ROWS = 0.85;
/** The top of the screen, as a share of its height. */
const TOP = 0.3;
/** Editors fill the Name field of ASS with these, or with one name for a whole file. */
const NO_NAME = /^(?:NTP|\*?Default|\d+)$/i;

export function trackOf(drafts: Draft[], source: number): Track {
  const { language } = drafts[0];
  const inRows = shareOf(drafts, isPlaced) > PLACED_ROWS;
  drafts.sort((a, b) => byStart(a, b) || (inRows ? a.look.y! - b.look.y! : byDepth(a, b)) || a.event - b.event);
  markSpeakers(drafts, inRows);
  if (!inRows) markTop(drafts);
  const { texts, converted } = inUsualScript(drafts, languageOf(language));

  const cues = drafts.map(({ event, written, time, kind, marks, style }, at): Cue => {
    const cue: { -readonly [Field in keyof Cue]?: Cue[Field] } = { source, event, text: detach(texts[at]) };
    if (written.raw !== texts[at]) cue.raw = detach(written.raw.slice(0, LONGEST_EVENT));
    cue.time = time;
    if (style.name) cue.style = style.name;
    cue.kind = kind;
    if (marks.speaker) marks.speaker = detach(marks.speaker);
    return Object.assign(cue, marks) as Cue;
  });
  return { language, cues, dialogue: cues.filter(({ kind }) => kind === 'dialogue').length, converted };
}

function markSpeakers(drafts: readonly Draft[], inRows: boolean): void {
  const voices = new Set(
    [...groupBy(drafts, ({ look }) => look.voice).keys()].filter((voice) => voice && !NO_NAME.test(voice)),
  );
  let before: Draft['look'] | undefined;
  for (const { look, marks } of drafts) {
    if (before && ((inRows && look.colour !== before.colour) || (look.voice && look.voice !== before.voice)))
      marks.newSpeaker = true;
    if (voices.size > 1 && voices.has(look.voice)) marks.speaker ??= look.voice;
    before = look;
  }
}

function markTop(drafts: readonly Draft[]): void {
  const styles = [...groupBy(drafts, ({ style }) => style).keys()];
  const second = new Set(styles.filter(({ name }) => namesSecondSpeaker(name)));
  const hasFirst = second.size < styles.length;
  for (const draft of drafts) {
    const { look, style, marks } = draft;
    if (isPlaced(draft) ? look.y! < TOP : look.row === 'top' || (hasFirst && second.has(style))) marks.top = true;
  }
}
