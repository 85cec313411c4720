// Some bilingual files put both languages on one line, parted by a sign or only by a change of font.
import { groupsOf, shareOf } from '../base/collections';
import type { SubtitleEvent } from '../formats/subtitles/event';
import { isFirm, leanOf } from '../languages/detect';

type Cut = (event: SubtitleEvent) => string[];

const CUTS: readonly Cut[] = [
  ({ text, look: { seam } }) => (seam ? [text.slice(0, seam), text.slice(seam)] : []),
  ...[/[|｜]/, /[/／]/, /\u3000|\t/].map(
    (sign): Cut =>
      ({ text }) =>
        text.split(sign, 3),
  ),
];

function areTranslations(parts: readonly string[]): boolean {
  const leans = parts.map(leanOf);
  return (
    leans[0] !== leans[1] &&
    (leans.every(isFirm) || (leans.some(isFirm) && parts.some((part) => /^[ -~]+ [ -~]+$/.test(part.slice(0, 300)))))
  );
}

/** The events, with a line break between the languages in each style that parts them in some other way. */
export function withSeamsOpened(events: readonly SubtitleEvent[]): SubtitleEvent[] {
  const isOneLine = ({ text, comment, generated }: SubtitleEvent): boolean =>
    !comment && !generated && !text.includes('\n');
  const opened = new Map<SubtitleEvent, SubtitleEvent>();
  for (const own of groupsOf(events, ({ style }) => style)) {
    const sample = own.filter((_, at) => at % Math.ceil(own.length / 40) === 0);
    const cut = CUTS.find(
      (one) =>
        shareOf(sample, (event) => isOneLine(event) && one(event).length === 2 && areTranslations(one(event))) > 0.4,
    );
    for (const event of cut ? own.filter(isOneLine) : []) {
      const parts = cut!(event);
      if (parts.length === 2) opened.set(event, { ...event, text: parts.join('\n') });
    }
  }
  return events.map((event) => opened.get(event) ?? event);
}
