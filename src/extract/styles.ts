// Each style's languages and kind, from its text, its name and the annotator's choices.
import { commonest, groupBy, groupsOf, shareOf } from '../base/collections';
import { detach } from '../formats/detach';
import { checkStyles } from '../formats/limits';
import type { SubtitleEvent } from '../formats/subtitles/event';
import { isKaraokeSource } from '../formats/subtitles/generated';
import { languageOf } from '../languages';
import { detectLanguage, isFirm, languagesIn, leanOf, ROMAJI, SHARED_HAN } from '../languages/detect';
import type { Choices, CueKind } from '../model/cue';
import { hasWords, isAligned, isPlaced, type Draft, type StyleProfile } from './draft';
import { MIXED, type StyleSummary } from './extraction';
import { kindNamed, languageOfStyleName } from './names';
import { spread } from './sample';

/** Enough to know a style by. */
const SAMPLED = 200;
/** An irrational step cannot fall in with languages that take turns. */
const GOLDEN_STEP = 0.618034;

const isShown = (event: SubtitleEvent): boolean => (!event.comment || isKaraokeSource(event)) && !event.generated;

/** Distinct lines from all through the style, so that neither a repeated sign nor the first block speaks for it. */
function sampleLines(events: readonly SubtitleEvent[]): string[] {
  const texts = [...new Set(events.filter(isShown).map(({ text }) => text.slice(0, 300)))];
  // Lyrics drawn a character an event show their language only when several are read together.
  if (texts.length > 3 && shareOf(texts, ({ length }) => length === 1) > 0.7)
    return texts
      .join('')
      .match(/.{1,12}/gu)!
      .filter(hasWords);
  const picked =
    texts.length <= SAMPLED ? texts : texts.filter((_, at) => (at * GOLDEN_STEP) % 1 < SAMPLED / texts.length);
  return picked.flatMap((text) => text.split('\n')).filter(hasWords);
}

const GLANCED = 50;

/** Most busy styles are plainly in one language, which a glance at lines from all through them shows. */
function obviousLanguage(events: readonly SubtitleEvent[]): string | undefined {
  if (events.length < 2 * GLANCED) return undefined;
  const picked = Array.from(
    { length: GLANCED },
    (_, at) => events[Math.floor(((at * GOLDEN_STEP) % 1) * events.length)],
  );
  const texts = new Set(picked.filter(isShown).map(({ text }) => text.slice(0, 300)));
  const leans = [...texts].join('\n').split('\n').map(leanOf);
  const firm = leans.filter(isFirm);
  const isPlain =
    texts.size >= GLANCED * 0.8 && firm.length >= leans.length * 0.7 && firm.every((lean) => lean === firm[0]);
  return isPlain ? firm[0] : undefined;
}

/** English and another language in the same alphabet, one above the other in every event. */
function stackedLanguages(events: readonly SubtitleEvent[]): string[] | undefined {
  const stacks = events.slice(0, SAMPLED).map(({ text }) => text.split('\n'));
  if (stacks.length < 5 || shareOf(stacks, (lines) => lines.length === 2) < 0.8) return undefined;
  const [upper, lower] = [0, -1].map((at) => detectLanguage(stacks.map((lines) => lines.at(at)!)));
  return (upper === 'en') !== (lower === 'en') ? [upper, lower] : undefined;
}

export function readStyles(
  events: readonly SubtitleEvent[],
  fileHint?: string,
  choices?: Choices,
): Map<string, StyleProfile> {
  const groups = groupBy(events, ({ style }) => style);
  checkStyles(groups.size);
  const isFlowing = (event: SubtitleEvent): boolean => isShown(event) && !isPlaced(event) && hasWords(event.text);
  const flowing = events.filter(isFlowing);
  const flowingByStyle = groupBy(flowing, ({ style }) => style);
  const kinds = new Map([...groups.keys()].map((style) => [style, kindNamed(style)]));
  const hasUnnamed = [...flowingByStyle.keys()].some((style) => isAligned(kinds.get(style) ?? 'dialogue'));
  let ofFile: string | undefined;
  const mainLanguage = (): string => (ofFile ??= detectLanguage(sampleLines(events), fileHint));

  function languagesOf(name: string, own: readonly SubtitleEvent[]): readonly string[] {
    const obvious = obviousLanguage(own);
    if (obvious) return [obvious];
    const lines = sampleLines(own);
    const named = languageOfStyleName(name);
    const languages = languagesIn(lines, named ?? fileHint);
    // `B-top` is in the language of `B` where its own few lines could be in either, whatever the names claim.
    if (lines.every((line) => leanOf(line) === SHARED_HAN)) {
      const [, parent = ''] = /^(.*[^\d\s_-])(?:[\s_-]*(?:\d+|top|up|alt))$/i.exec(name.slice(0, 100)) ?? [];
      const inherited = parent && groups.has(parent) ? languagesOf(parent, groups.get(parent)!) : [];
      if (inherited.length === 1) return inherited;
    }
    if (!languages.length) return [named ?? mainLanguage()];
    if (languages.length > 1 || !languageOf(languages[0]).spaced) return languages;
    const stacked = stackedLanguages(own);
    if (stacked) return stacked;
    // Some lines of English in a Chinese or Japanese style are part of what is said or sung there.
    if (named && !languageOf(named).spaced && kinds.get(name) !== 'reading') {
      const quotes = lines.length < 5 || shareOf(lines, (line) => leanOf(line) === named) > 0;
      if (quotes || (languages[0] !== ROMAJI && lines.length < flowing.length / 10)) return [named];
    }
    return !named && lines.length < 3 ? [mainLanguage()] : languages;
  }

  /** A name lies if its style carries the file's running text. */
  function kindOf(name: string): CueKind | undefined {
    const kind = kinds.get(name);
    const count = flowingByStyle.get(name)?.length ?? 0;
    const carries = count >= 80 && count > flowing.length * 0.35;
    const isAll = !hasUnnamed && count > flowing.length * 0.35;
    return kind !== 'reading' && (carries || isAll) ? undefined : kind;
  }

  const profiles = [...groups].map(([name, own]): [string, StyleProfile] => {
    const languages = languagesOf(name, own);
    const found = languages.length > 1 ? MIXED : languages[0];
    const { language, kind } = choices?.styles?.find((choice) => choice.style === name && choice.found === found) ?? {};
    const chosen = { chosenKind: kind !== undefined, chosenLanguage: language !== undefined };
    return [name, { name, languages: language ? [language] : languages, found, kind: kind ?? kindOf(name), ...chosen }];
  });
  return new Map(profiles);
}

const SAMPLES = 3;

/** An event in two languages has two drafts, side by side. */
const countEvents = (drafts: readonly Draft[]): number =>
  drafts.reduce((count, { event }, at) => (at && event === drafts[at - 1].event ? count : count + 1), 0);

/** The styles for the annotator to see, the busiest first. `drafts` are in the order of their events. */
export function summariseStyles(drafts: readonly Draft[]): StyleSummary[] {
  const summaries = groupsOf(drafts, ({ style }) => style).map((own): StyleSummary => {
    const aligned = own.filter(({ rule }) => !rule);
    const worded = aligned.length ? aligned : own.filter(({ kind, text }) => kind !== 'effect' && text);
    const telling = worded.length ? worded : own;
    const texts = [...new Set(spread(telling, 10 * SAMPLES).map(({ text }) => text.slice(0, 200)))].filter(Boolean);
    const samples = spread(texts, SAMPLES).map(detach);
    const [events, kept] = [countEvents(own), countEvents(aligned)];
    const { name, found } = own[0].style;
    const kind = commonest(telling.map((draft) => draft.kind))!;
    return { style: name, found, kind, events, setAside: events - kept, samples };
  });
  return summaries.sort((a, b) => b.events - b.setAside - (a.events - a.setAside) || b.events - a.events);
}
