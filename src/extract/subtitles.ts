// Events to tracks: styles are read, rules set events aside, and what is left becomes cues.
import { groupsOf } from '../base/collections';
import type { SubtitleEvent } from '../formats/subtitles/event';
import { isKaraokeSource } from '../formats/subtitles/generated';
import { trackOf } from './cues';
import { isAligned, tidySpaces, type Draft } from './draft';
import type { Aside, Extracted, Request } from './extraction';
import { withoutInlineMarkup } from './inline';
import { assignLanguages } from './language';
import { applyRules, LONGEST_EVENT, SCREEN_RULES, TEXT_RULES } from './rules';
import { gatherRows } from './rules/rows';
import { withSeamsOpened } from './seams';
import { markSongs } from './songs';
import { readStyles, summariseStyles } from './styles';

export function extractSubtitles(read: readonly SubtitleEvent[], { hint, choices, source, kept }: Request): Extracted {
  const events = withSeamsOpened(read).map(withoutInlineMarkup);
  const styles = readStyles(events, hint, choices);
  const drafts = events.map((written, at): Draft => {
    const event = written.number ?? at;
    const style = styles.get(written.style)!;
    const text = tidySpaces(written.text.slice(0, LONGEST_EVENT));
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
      scrambled: false,
      marks: {},
    };
  });

  const parted = assignLanguages(applyRules(SCREEN_RULES, drafts));
  markSongs(parted);
  gatherRows(parted);
  const early = drafts.filter(({ rule }) => rule);
  const spoken = applyRules(TEXT_RULES, parted);
  const all = [...early, ...parted].sort((a, b) => a.event - b.event);
  return {
    tracks: groupsOf(spoken, ({ language }) => language).map((own) => trackOf(own, source)),
    aside: all.filter(({ rule }) => rule).map(asideOf),
    // An import never asks.
    get styles() {
      return summariseStyles(all);
    },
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
