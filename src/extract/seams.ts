// Some bilingual files put both languages on one line, parted by a sign or only by a change of font.
import { groupsOf, shareOf } from '../base/collections';
import type { SubtitleEvent } from '../formats/subtitles/event';
import { isFirm, leanOf } from '../languages/detect';
import { spread } from './sample';

type Cut = (event: SubtitleEvent) => string[];

const CUTS: readonly Cut[] = [
  ({ text, look: { seam } }) => (seam ? [text.slice(0, seam), text.slice(seam)] : []),
  ...[/[|｜]/, /[/／]/, /\u3000|\t/].map(
    (sign): Cut =>
      ({ text }) =>
        sign.test(text) ? text.split(sign, 3) : [],
  ),
  // Lyrics sites put the translation in brackets, or only after a space.
  ({ text }) => /^([^【「（(]{1,200})[【「（(](.{1,200})[】」）)]$/.exec(text)?.slice(1) ?? [],
  ({ text }) => /^(.{0,200}[ぁ-ー]\S{0,20})\s([^ぁ-ー]{2,200})$/.exec(text)?.slice(1) ?? [],
];

function areTranslations(parts: readonly string[]): boolean {
  const leans = parts.map(leanOf);
  return (
    leans[0] !== leans[1] &&
    (leans.every(isFirm) || (leans.some(isFirm) && parts.some((part) => /^[ -~]+ [ -~]+$/.test(part.slice(0, 300)))))
  );
}

/** The events, with a line break between the languages in each style that parts them in some other way. */
export function withSeamsOpened(events: readonly SubtitleEvent[]): readonly SubtitleEvent[] {
  const isOneLine = ({ text, comment, generated }: SubtitleEvent): boolean =>
    !comment && !generated && !text.includes('\n');
  const opened = new Map<SubtitleEvent, SubtitleEvent>();
  for (const own of groupsOf(events, ({ style }) => style)) {
    const sample = spread(own, 40);
    const cut = CUTS.find(
      (one) =>
        shareOf(sample, (event) => isOneLine(event) && one(event).length === 2 && areTranslations(one(event))) > 0.4,
    );
    for (const event of cut ? own.filter(isOneLine) : []) {
      const parts = cut!(event);
      if (parts.length === 2) opened.set(event, { ...event, text: parts.join('\n') });
    }
  }
  return opened.size ? events.map((event) => opened.get(event) ?? event) : events;
}
