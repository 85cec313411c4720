// The annotator overrules extraction.
import { Problem } from '../base/errors';
import { extract, type Aside, type StyleSummary } from '../extract';
import { MIXED } from '../extract/extraction';
import type { UnreadableLine } from '../formats/subtitles/event';
import type { StyleChoice } from '../model/cue';
import type { Bundle } from '../model/episode';
import { messages } from './messages';

/** An event that is in neither track, or that is there only because it is kept. */
export interface Absent extends Omit<Aside, 'rule' | 'line'> {
  readonly line?: number;
  readonly rule: Aside['rule'] | 'other-language' | 'kept';
  /** The track to bring it back to, where its own language has none. */
  readonly language?: string;
}

/** What extraction made of one of an episode's files. */
export interface SourceReport {
  readonly name: string;
  readonly styles: readonly StyleSummary[];
  readonly absent: readonly Absent[];
  readonly unreadable: readonly UnreadableLine[];
}

export function reportOn({ episode, files }: Bundle): SourceReport[] {
  const { sources, choices, languages, tracks } = episode;
  const present = new Set(tracks.flat().map(({ source, event }) => `${source} ${event}`));
  const kept = new Set(choices?.kept?.map(({ source, event }) => `${source} ${event}`));

  return sources.map(({ name, hash, encoding }, source) => {
    const file = files.find((stored) => stored.hash === hash);
    if (!file) throw new Problem(messages.sourceMissing(name));
    const { styles, aside, unreadable, tracks: own } = extract(name, file.bytes, { encoding, choices, source });
    const usable: readonly string[] = sources.length === 1 ? languages : [languages[source]];
    const foundIn = new Map(styles.map(({ style, found }) => [style, found]));
    const home = (language = ''): string | undefined => (usable.includes(language) ? undefined : usable[0]);

    const cues = own.flatMap((track) =>
      track.cues.flatMap(({ event, line, time, style = '', text, kind }): Absent[] => {
        const key = `${source} ${event}`;
        const rule = kept.has(key) ? 'kept' : present.has(key) ? undefined : 'other-language';
        return rule ? [{ event, line, time, style, text, kind, rule, language: home(track.language) }] : [];
      }),
    );
    // A cue that holds work is in its track whatever extraction says.
    const setAside = aside
      .filter(({ event }) => !present.has(`${source} ${event}`))
      .map((one) => {
        const found = foundIn.get(one.style);
        return { ...one, language: found === MIXED && sources.length === 1 ? undefined : home(found) };
      });
    return { name, styles, unreadable, absent: [...setAside, ...cues].sort((a, b) => a.event - b.event) };
  });
}

/** `styles` with each of `changes` in the place of any earlier choice for its style. An empty choice takes one back. */
export function withStyles(styles: readonly StyleChoice[], changes: readonly StyleChoice[], at: number): StyleChoice[] {
  const isFor = (a: StyleChoice) => (b: StyleChoice) => a.style === b.style && a.found === b.found;
  const isNews = (change: StyleChoice): boolean => {
    const { language, kind } = styles.find(isFor(change)) ?? {};
    return language !== change.language || kind !== change.kind;
  };
  const news = changes.filter(isNews);
  return [
    ...styles.filter((choice) => !news.some(isFor(choice))),
    ...news.filter(({ language, kind }) => language ?? kind).map((choice) => ({ ...choice, at })),
  ];
}
