// The annotator overrules extraction. Whatever a choice says, a cue that holds a person's work stays where it is.
import { Problem } from '../base/errors';
import type { Message } from '../base/message';
import { extract, type Aside, type StyleSummary } from '../extract';
import { MIXED } from '../extract/extraction';
import type { UnreadableLine } from '../formats/subtitles/event';
import type { Choices, KeptEvent, StyleChoice } from '../model/cue';
import type { Bundle, Episode } from '../model/episode';
import { bySide } from '../model/pair';
import { cuePiecesOf, signaturesOf, type CuePiece, type Row } from '../model/row';
import { messages } from './messages';
import { rebuild } from './rebuild';
import { successorsOf } from './successors';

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
    const setAside = aside.map((one) => {
      const found = foundIn.get(one.style);
      return { ...one, language: found === MIXED && sources.length === 1 ? undefined : home(found) };
    });
    return { name, styles, unreadable, absent: [...setAside, ...cues].sort((a, b) => a.event - b.event) };
  });
}

/** `styles` with each of `changes` in the place of any earlier choice for its style. An empty choice takes one back. */
export function withStyles(styles: readonly StyleChoice[] = [], changes: readonly StyleChoice[]): StyleChoice[] {
  const others = styles.filter(
    ({ style, found }) => !changes.some((one) => one.style === style && one.found === found),
  );
  return [...others, ...changes.filter(({ language, kind }) => language ?? kind)];
}

/** Dropping a row and setting its cues aside come to the same, so a bare drop is no work to protect. */
const holdsWork = (row: Row): boolean => signaturesOf(row).length > (row.state.is === 'dropped' ? 1 : 0);

function workLost(old: Episode, next: Episode): CuePiece[] {
  const successors = bySide((side) => successorsOf(old, next, side));
  const pieces = [...old.rows, ...(old.others ?? [])].filter(holdsWork).flatMap(cuePiecesOf);
  return pieces.filter(({ side, cue }) => successors[side][cue] === undefined);
}

const WOULD_LOSE_WORK: Message = {
  en: 'This would change the text of cues that have been edited or confirmed, so nothing was changed.',
  zh: '这会改动已编辑或已确认的字幕条的文字，因此未做任何更改。',
  ja: '編集済みまたは確定済みの字幕のテキストが変わってしまうため、変更しませんでした。',
};

/** The episode under new choices, and how many cues stayed against them because of the work that they hold. */
export function restyle(bundle: Bundle, choices: Choices): { episode: Episode; spared: number } {
  const old = bundle.episode;
  const tried = rebuild(bundle, choices).episode;
  const lost = workLost(old, tried);
  if (!lost.length) return { episode: tried, spared: 0 };

  const spared = new Map<string, KeptEvent>();
  for (const { side, cue } of lost) {
    const { source, event } = old.tracks[side][cue];
    const isParted = old.tracks[1 - side].some((other) => other.source === source && other.event === event);
    spared.set(`${source} ${event}`, { source, event, language: isParted ? undefined : old.languages[side] });
  }
  const { episode } = rebuild(bundle, { ...choices, kept: [...(choices.kept ?? []), ...spared.values()] });
  if (workLost(old, episode).length) throw new Problem(WOULD_LOSE_WORK);
  return { episode, spared: spared.size };
}
