// The rules that set events aside, in the order in which they run. reasons.ts words each for the annotator.
import { shareOf } from '../../base/collections';
import { isKaraokeSource } from '../../formats/subtitles/generated';
import { ROMAJI } from '../../languages/detect';
import { isGarbled } from '../../languages/garbled';
import { PROFILES } from '../../languages/profiles';
import type { CueKind } from '../../model/cue';
import { duration, isAligned, type Draft } from '../draft';
import type { RuleName } from '../reasons';
import { cleanCaptions } from './captions';
import { rebuildKaraoke } from './karaoke';
import { isDivider, translatorsNotes } from './notes';
import { extraLayers, laterFrames, rolledUp, secondScript } from './repeats';
import { lowerRows } from './rows';
import { drawnSigns, smallReadings } from './signs';
import { laterSlices } from './slices';
import { continuations, growths, singleWords } from './streams';

interface Rule {
  readonly name: RuleName;
  /** What it makes of an event. By default, the kind of the event's style. */
  readonly kind?: CueKind;
  /** A judgement, which gives way where the annotator has said what a style holds. */
  readonly judges?: true;
  /** Picks from the events that no earlier rule set aside. */
  find(drafts: readonly Draft[]): readonly Draft[];
}

const each =
  (test: (draft: Draft) => unknown): Rule['find'] =>
  (drafts) =>
    drafts.filter(test);

/** No screen holds this many characters. */
export const LONGEST_EVENT = 2000;

/** Where most events have no length, it is the times that are broken. SRT has no use for a hidden event. */
const neverShown: Rule['find'] = (drafts) => {
  const isHidden = (draft: Draft): boolean => duration(draft) === 0 && draft.written.effect !== undefined;
  return shareOf(drafts, isHidden) < 0.5 ? drafts.filter(isHidden) : [];
};

/** These need no language, and leave one draft for each text on the screen. */
export const SCREEN_RULES: readonly Rule[] = [
  { name: 'comment', kind: 'effect', find: each(({ written }) => written.comment && !isKaraokeSource(written)) },
  { name: 'generated', kind: 'effect', find: each(({ written }) => written.generated) },
  { name: 'drawing', kind: 'effect', find: each(({ look, text }) => look.drawing && !text) },
  { name: 'overlong', kind: 'effect', find: each(({ written }) => written.text.length > LONGEST_EVENT) },
  { name: 'hidden', kind: 'effect', judges: true, find: each(({ look }) => look.hidden === 'wholly') },
  { name: 'karaoke', kind: 'effect', find: rebuildKaraoke },
  { name: 'scrambled', kind: 'effect', find: each(({ scrambled }) => scrambled) },
  { name: 'empty', kind: 'effect', find: each(({ text }) => !text) },
  { name: 'never-shown', kind: 'effect', find: neverShown },
  { name: 'garbled', kind: 'effect', find: each(({ written }) => isGarbled(written.text)) },
  { name: 'rolled', kind: 'effect', find: rolledUp },
  { name: 'continued', kind: 'effect', find: laterSlices },
  { name: 'continued', kind: 'effect', find: continuations },
  { name: 'growing', kind: 'effect', find: growths },
  { name: 'word', kind: 'effect', find: singleWords },
  { name: 'frame', kind: 'effect', find: laterFrames },
  { name: 'chosen-style', find: each(({ kind, style }) => !isAligned(kind) && style.chosenKind) },
  { name: 'style-name', find: each(({ kind }) => !isAligned(kind)) },
  {
    name: 'scrolling',
    kind: 'note',
    judges: true,
    find: each(({ written }) => written.effect && /^(banner|scroll)/.test(written.effect)),
  },
  { name: 'divider', kind: 'note', judges: true, find: each(isDivider) },
  {
    name: 'credit',
    kind: 'credit',
    judges: true,
    find: each(({ text }) => PROFILES.some(({ credit }) => credit?.test(text))),
  },
];

export const TEXT_RULES: readonly Rule[] = [
  { name: 'layer', kind: 'effect', find: extraLayers },
  { name: 'second-script', kind: 'effect', judges: true, find: secondScript },
  { name: 'romaji', kind: 'reading', judges: true, find: each(({ language }) => language === ROMAJI) },
  { name: 'small-kana', kind: 'reading', judges: true, find: smallReadings },
  {
    name: 'note',
    kind: 'note',
    judges: true,
    find: translatorsNotes,
  },
  { name: 'drawn', kind: 'sign', judges: true, find: drawnSigns },
  { name: 'row', kind: 'effect', find: lowerRows },
  { name: 'sound', kind: 'sound', find: cleanCaptions },
];

/** Runs the rules in turn, and returns the drafts that none of them set aside. */
export function applyRules(rules: readonly Rule[], drafts: readonly Draft[]): readonly Draft[] {
  return rules.reduce((left, { name, kind, judges, find }) => {
    const found = find(left).filter(({ kept, style }) => !kept && !(judges && style.chosenKind));
    for (const draft of found) {
      draft.rule = name;
      draft.kind = kind ?? draft.kind;
    }
    return found.length ? left.filter(({ rule }) => !rule) : left;
  }, drafts);
}
