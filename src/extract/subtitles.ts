// Events to tracks: styles are read, rules set events aside, and what is left becomes cues.
import { groupsOf, shareOf } from '../base/collections';
import type { SubtitleEvent } from '../formats/subtitles/event';
import { isKaraokeSource } from '../formats/subtitles/generated';
import { languageOf } from '../languages';
import type { Cue } from '../model/cue';
import { byStart, isAligned, isPlaced, tidySpaces, type Draft } from './draft';
import type { Aside, Findings, Request, Track } from './extraction';
import { assignLanguages } from './language';
import { namesSecondSpeaker } from './names';
import { applyRules, LONGEST_TEXT, SCREEN_RULES, TEXT_RULES } from './rules';
import { withSeamsOpened } from './seams';
import { markSongs } from './songs';
import { readStyles, summariseStyles } from './styles';

export function extractSubtitles(read: readonly SubtitleEvent[], { hint, choices, source, kept }: Request): Findings {
  const events = withSeamsOpened(read);
  const styles = readStyles(events, hint, choices);
  const drafts = events.map((written, event): Draft => {
    const style = styles.get(written.style)!;
    const text = tidySpaces(written.text.slice(0, LONGEST_TEXT));
    const keeping = text ? kept.get(event) : undefined;
    const isSung = written.look.karaoke || written.effect === 'fx' || isKaraokeSource(written);
    const kind = style.kind ?? (isSung ? 'lyric' : 'dialogue');
    const { start, end } = written.time;
    return {
      event,
      written,
      style,
      kept: keeping,
      text,
      time: end < start ? { start, end: start + 1 } : written.time,
      look: written.look,
      language: keeping?.language ?? style.languages[0],
      kind: keeping && !isAligned(kind) ? 'dialogue' : kind,
      rule: undefined,
      marks: {},
    };
  });

  const parted = assignLanguages(applyRules(SCREEN_RULES, drafts));
  markSongs(parted);
  const early = drafts.filter(({ rule }) => rule);
  const spoken = applyRules(TEXT_RULES, parted);
  const all = [...early, ...parted].sort((a, b) => a.event - b.event);
  return {
    tracks: groupsOf(spoken, ({ language }) => language).map((own) => trackOf(own, source)),
    aside: all.filter(({ rule }) => rule).map(asideOf),
    styles: summariseStyles(all),
  };
}

const asideOf = ({ event, written, time, text, kind, rule }: Draft): Aside => ({
  event,
  line: written.line,
  time,
  style: written.style,
  text,
  kind,
  rule: rule!,
});

function trackOf(drafts: Draft[], source: number): Track {
  const { language } = drafts[0];
  const inRows = shareOf(drafts, isPlaced) > 0.85;
  drafts.sort((a, b) => byStart(a, b) || (inRows && a.look.y! - b.look.y!) || a.event - b.event);
  const { converted, convert } = converterFor(drafts);
  const secondStyles = new Set(
    [...new Set(drafts.map(({ style }) => style))].filter(({ name }) => namesSecondSpeaker(name)),
  );
  const hasFirst = drafts.some(({ style }) => !secondStyles.has(style));

  const cues = drafts.map((draft, at): Cue => {
    const { event, written, time, look, kind, marks, style } = draft;
    const before = drafts[at - 1]?.look;
    if (before && ((inRows && look.colour !== before.colour) || (look.voice && look.voice !== before.voice)))
      marks.newSpeaker = true;
    if (!inRows && (isPlaced(draft) ? look.y! < 0.3 : look.row === 'top' || (hasFirst && secondStyles.has(style))))
      marks.top = true;
    const text = convert(draft);
    const raw = written.raw.slice(0, LONGEST_TEXT);
    return {
      source,
      event,
      text,
      ...(raw !== text && { raw }),
      time,
      ...(style.name && { style: style.name }),
      kind,
      ...marks,
    };
  });
  return { language, cues, dialogue: cues.filter(({ kind }) => kind === 'dialogue').length, converted };
}

/** The script is decided for the track, but a style that is plainly in the other one, such as a borrowed song, differs. */
function converterFor(drafts: readonly Draft[]): { converted: boolean; convert: (draft: Draft) => string } {
  const { otherScript } = languageOf(drafts[0].language);
  if (!otherScript) return { converted: false, convert: ({ text }) => text };
  const evidence = new Map(
    groupsOf(drafts, ({ style }) => style).map((own) => [
      own[0].style,
      otherScript.evidence(own.map(({ text }) => text).join('')),
    ]),
  );
  const converted = [...evidence.values()].reduce((sum, part) => sum + part) > 0;
  const converts = ({ style }: Draft): boolean =>
    Math.abs(evidence.get(style)!) >= 5 ? evidence.get(style)! > 0 : converted;
  return { converted, convert: (draft) => (converts(draft) ? otherScript.convert(draft.text) : draft.text) };
}
