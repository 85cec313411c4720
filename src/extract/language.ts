// A line has its style's language, unless the style is mixed or the line is plainly in another.
import { commonest, groupBy, groupsOf, shareOf } from '../base/collections';
import { languageOf } from '../languages';
import { ALPHABETIC, isFirm, leanOf, SHARED_HAN } from '../languages/detect';
import { type Draft } from './draft';
import { DraftsByTime, TWIN_SLACK } from './timeline';

/** A line of an event, or a whole event, whose language may still be open. */
interface Unit {
  readonly draft: Draft;
  readonly text: string;
  language?: string;
}

/** Gives each draft its language. An event that holds several becomes one draft for each. */
export function assignLanguages(drafts: readonly Draft[]): Draft[] {
  const timeline = new DraftsByTime(drafts);
  const isSettled = ({ style, kept }: Draft): boolean => style.chosenLanguage || kept?.language !== undefined;
  const parted = groupsOf(drafts, (draft) => isSettled(draft) || draft.style).map((own) => {
    if (isSettled(own[0])) return own;
    const { languages } = own[0].style;
    if (languages.length > 1) return partMixed(own, languages);
    const strays = new Set(own.filter(mayStray));
    return strays.size ? own.flatMap((draft) => (strays.has(draft) ? partStrays(draft, timeline) : draft)) : own;
  });
  return ([] as Draft[]).concat(...parted);
}

const isStray = (lean: string, { language }: Draft): boolean => lean !== language && isFirm(lean);

const mayStray = (draft: Draft): boolean =>
  draft.text.includes('\n')
    ? draft.text.split('\n').some((line) => isStray(leanOf(line), draft))
    : isStray(leanOf(draft.text), draft);

const QUOTATION = /^[「『“].*[」』”]$/;

/** Songs are often typed in both languages into the style of one. */
function partStrays(draft: Draft, timeline: DraftsByTime): Draft[] {
  const lines = draft.text.split('\n');
  const leans = lines.map(leanOf);
  const stray = leans.find((lean) => isStray(lean, draft));
  if (!stray) return [draft];
  const twins = timeline.twinsOf(draft);
  if (twins.some(({ style }) => style.found === stray)) return [draft];
  const translated = lines.length > 1 || twins.some(({ text }) => leanOf(text) !== stray);
  if (!translated && (draft.text.length < 6 || QUOTATION.test(draft.text))) return [draft];
  const rest = leans.some((lean) => lean === draft.language || lean === SHARED_HAN) ? draft.language : stray;
  return draftsFrom(lines.map((text, at) => ({ draft, text, language: isFirm(leans[at]) ? leans[at] : rest })));
}

function partMixed(drafts: readonly Draft[], languages: readonly string[]): Draft[] {
  const [alphabetic, second] = languages.filter((language) => !languageOf(language).claims);
  const unitOf = (draft: Draft, text: string): Unit => {
    const lean = leanOf(text);
    // One word in Latin letters, such as OK, may stand in any language.
    const ofWords =
      lean === ALPHABETIC && !second && /\p{L}[\s,]+\p{L}|\p{Ll}[,.?!]/u.test(text) ? alphabetic : undefined;
    return { draft, text, language: isFirm(lean) ? lean : ofWords };
  };
  const units = drafts.flatMap((draft) => draft.text.split('\n').map((line) => unitOf(draft, line)));
  const events = groupsOf(units, ({ draft }) => draft);
  const isParted = second !== undefined || shareOf(events, isBilingual) > 0.25;
  const whole = (lines: Unit[]): Unit[] => (isBilingual(lines) ? lines : [unitOf(lines[0].draft, lines[0].draft.text)]);
  const open = isParted ? units : events.flatMap(whole);

  settleByPlace(isParted ? events : shownTogether(open), languages);
  settleByNeighbours(open, languages);
  return groupsOf(open, ({ draft }) => draft).flatMap(draftsFrom);
}

/** Units that start together, each group in the file's order. */
function shownTogether(units: readonly Unit[]): Unit[][] {
  let from = -Infinity;
  const inTime = units.toSorted((a, b) => a.draft.time.start - b.draft.time.start);
  const groups = groupsOf(inTime, ({ draft: { time } }) =>
    time.start > from + TWIN_SLACK ? (from = time.start) : from,
  );
  return groups.map((group) => group.sort((a, b) => a.draft.event - b.draft.event));
}

const languagesOf = (units: readonly Unit[]): string[] => [...new Set(units.flatMap(({ language }) => language ?? []))];

const isBilingual = (units: readonly Unit[]): boolean => languagesOf(units).length > 1;

function mayBe({ text }: Unit, language: string): boolean {
  return language === 'zh' || language === 'ja' || leanOf(text) !== SHARED_HAN;
}

/** Among lines shown together, the languages come in the same order all through a file. */
function settleByPlace(groups: readonly Unit[][], languages: readonly string[]): void {
  const orders = groups.map(languagesOf).filter((order) => order.length === languages.length);
  const order = commonest(orders.map((found) => found.join(' ')))?.split(' ') ?? languages;
  for (const group of groups) {
    if (group.length < 2 || group.length > 20) continue;
    for (const [at, unit] of group.entries()) {
      if (unit.language) continue;
      const missing = order.filter((language) => !languagesOf(group).includes(language) && mayBe(unit, language));
      const byPlace = order[Math.round((at / (group.length - 1)) * (order.length - 1) - 0.01)];
      const choices =
        group.length <= order.length ? [...missing.filter((one) => one === byPlace), ...missing] : [byPlace];
      // The lines of one language stand together.
      const [before, after] = [languagesOf(group.slice(0, at)).at(-1), languagesOf(group.slice(at + 1))[0]];
      const beside = (before ?? order[0]) === (after ?? order.at(-1)) && !missing.length ? [before ?? after!] : [];
      unit.language = [...beside, ...choices].find((language) => mayBe(unit, language));
    }
  }
}

/** A file lists its languages in blocks or in turns. A block ends where the clock goes back. */
function settleByNeighbours(units: readonly Unit[], languages: readonly string[]): void {
  const steps = units
    .slice(1)
    .flatMap(({ language }, at) => (language && units[at].language ? [language !== units[at].language] : []));
  const takesTurns = shareOf(steps, Boolean) > 0.5;
  let block = 0;
  const blocks = groupBy(units.entries(), ([at, { draft }]) =>
    draft.time.start < units[at - 1]?.draft.time.start ? ++block : block,
  );
  for (const entries of blocks.values()) {
    let before = entries.find(([, unit]) => unit.language)?.[1].language;
    for (const [at, unit] of entries) {
      const possible = languages.filter((language) => mayBe(unit, language));
      const partner = takesTurns ? nearestInTime(unit, units[at - 1], units[at + 1]) : undefined;
      const likely = possible.find((language) => (takesTurns ? language !== partner?.language : language === before));
      before = unit.language ??= likely ?? possible[0] ?? languages[0];
    }
  }
}

function nearestInTime({ draft }: Unit, ...others: (Unit | undefined)[]): Unit | undefined {
  const distance = (other: Unit): number => Math.abs(other.draft.time.start - draft.time.start);
  return others.filter((other) => other !== undefined).sort((a, b) => distance(a) - distance(b))[0];
}

const draftsFrom = (units: readonly Unit[]): Draft[] =>
  [...groupBy(units, ({ language }) => language!)].map(([language, own]) => ({
    ...own[0].draft,
    language,
    text: own.map(({ text }) => text).join('\n'),
    marks: {},
  }));
