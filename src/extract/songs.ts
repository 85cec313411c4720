// A song's styles are often named after its title or singer.
import { groupBy, groupsOf, median, shareOf } from '../base/collections';
import { byStart, duration, type Draft } from './draft';
import { spread } from './sample';
import { DraftsByTime } from './timeline';

/** A song is a small part of an episode. */
const MINOR = 0.2;
/** Memories and voices over a scene fade too, but a song is so many times slower than speech. */
const SLOWNESS = 1.25;
/** Enough lines to know the pace of a track by. */
const SAMPLED = 100;

/** In milliseconds a character. */
const paceOf = (drafts: readonly Draft[]): number =>
  median(drafts.map((draft) => duration(draft) / draft.text.length))!;

/**
 * Marks as lyrics each small style whose lines follow closely on one another, beside their translation, and either
 * fade and are slow, or are all that the file has in their language, or stand beside known lyrics.
 */
export function markSongs(drafts: readonly Draft[]): void {
  const timeline = new DraftsByTime(drafts);
  const spoken = drafts.filter(({ kind }) => kind === 'dialogue');
  const tracks = groupBy(spoken, ({ language }) => language);
  const paces = new Map([...tracks].map(([language, own]) => [language, paceOf(spread(own, SAMPLED))]));
  const translationsOf = (draft: Draft): Draft[] =>
    timeline.twinsOf(draft).filter(({ language }) => language !== draft.language);
  const isRare = ({ language }: Draft): boolean => (tracks.get(language)?.length ?? 0) < spoken.length * MINOR;
  const hasSignOfSong = (draft: Draft, isSlow: boolean): boolean =>
    translationsOf(draft).some(
      (twin) => (isSlow && draft.look.fades) || twin.kind === 'lyric' || isRare(draft) || isRare(twin),
    );

  for (const own of groupsOf(spoken, ({ style }) => style)) {
    if (own.length < 3 || own.length > spoken.length * MINOR || own[0].style.chosenKind) continue;
    const gaps = own
      .sort(byStart)
      .slice(1)
      .map(({ time }, at) => time.start - own[at].time.end);
    const flows = shareOf(gaps, (gap) => gap > -1000 && gap < 2500) >= 0.5 && median(own.map(duration))! >= 1000;
    if (!flows) continue;
    const isSlow = paceOf(own) >= paces.get(own[0].language)! * SLOWNESS;
    if (shareOf(own, (draft) => hasSignOfSong(draft, isSlow)) >= 0.6) for (const draft of own) draft.kind = 'lyric';
  }
}
