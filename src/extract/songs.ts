// A song's styles are often named after its title or singer.
import { groupsOf, median, shareOf } from '../base/collections';
import { byStart, duration, type Draft } from './draft';
import { Timeline } from './timeline';

/** A song is a small part of an episode. */
const MINOR = 0.2;

/**
 * Marks as lyrics each small style whose lines follow closely on one another, beside their translation, and either
 * fade, or are all that the file has in their language, or stand beside known lyrics.
 */
export function markSongs(drafts: readonly Draft[]): void {
  const timeline = new Timeline(drafts);
  const spoken = drafts.filter(({ kind }) => kind === 'dialogue');
  const counts = new Map(groupsOf(spoken, ({ language }) => language).map((own) => [own[0].language, own.length]));
  const translationsOf = (draft: Draft): Draft[] =>
    timeline.twinsOf(draft).filter(({ language }) => language !== draft.language);
  const isRare = ({ language }: Draft): boolean => (counts.get(language) ?? 0) < spoken.length * MINOR;
  const hasSignOfSong = (draft: Draft): boolean =>
    translationsOf(draft).some((twin) => draft.look.fades || twin.kind === 'lyric' || isRare(draft) || isRare(twin));

  for (const own of groupsOf(spoken, ({ style }) => style)) {
    if (own.length < 3 || own.length > spoken.length * MINOR || own[0].style.chosenKind) continue;
    const gaps = own
      .sort(byStart)
      .slice(1)
      .map(({ time }, at) => time.start - own[at].time.end);
    const flows = shareOf(gaps, (gap) => gap > -1000 && gap < 2500) >= 0.5 && median(own.map(duration))! >= 1000;
    if (flows && shareOf(own, hasSignOfSong) >= 0.6) for (const draft of own) draft.kind = 'lyric';
  }
}
