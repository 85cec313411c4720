// Captions say who speaks and what else is heard. That comes off the text, and what it tells of boundaries becomes marks.
import { languageOf, type Language } from '../../languages';
import { groupsOf, shareOf } from '../collections';
import { byStart, hasWords, tidySpaces, timeKey, type Draft } from '../draft';
import { Timeline } from '../timeline';
import { ARROW, MUSIC, withoutMarks } from './symbols';

const BRACKETED = '(?:[（(](?:[^（()）]|[（(][^（()）]*[）)])*[）)]|[[［][^[\\]［］]*[\\]］])';
const LEADING = new RegExp(`^${BRACKETED} ?[:：]?`);
const ONLY_BRACKETS = new RegExp(`^(?:${BRACKETED}\\s*)+$`);
const ANYWHERE = new RegExp(BRACKETED, 'g');
const NAME_AND_COLON = /^(?:【[^【】]{1,10}】[:：]?|[^\s\d:：、，。！？]{1,8}[:：])(?=.)/;
const DASH = /^[-‐–－](?![-‐–－]|\d+(?:\.\d+)?\s?[度℃°%]) ?/;
const SPEECH = /[…？！?!。、，]/;

interface Conventions {
  readonly language: Language;
  /** The track describes sounds and names speakers in brackets, so nothing in brackets is speech. */
  readonly captioned: boolean;
  /** Names that head lines so often that they can only be labels. */
  readonly labels: ReadonlySet<string>;
}

/** Cleans every draft's text, and returns those that held nothing spoken. */
export function cleanCaptions(drafts: readonly Draft[]): Draft[] {
  const timeline = new Timeline(drafts);
  const isTranslated = (draft: Draft): boolean =>
    timeline.twinsOf(draft).some(({ language }) => language !== draft.language);
  return groupsOf(drafts, ({ language }) => language).flatMap((own) => {
    const track = own.sort(byStart);
    closeAcrossRows(track);
    const conventions = conventionsOf(track);
    return track.filter((draft) => {
      const text = clean(draft, conventions, isTranslated);
      draft.text = text || conventions.language.tidy(draft.text);
      return !text;
    });
  });
}

/** Broadcast captions write each row as an event, so a description may open in one and close in the next. */
function closeAcrossRows(track: readonly Draft[]): void {
  const opens = ({ text }: Draft): boolean => /(?<![（(])[（(][^（()）]*$/.test(text);
  if (!track.some(opens)) return;
  for (const rows of groupsOf(track, timeKey)) {
    const first = rows.findIndex(opens);
    const last = rows.findIndex(({ text }, at) => at > first && /^[^（()）]*[）)](?![）)])/.test(text));
    if (first < 0 || last < 0) continue;
    for (let at = first; at <= last; at++)
      rows[at].text = `${at > first ? '（' : ''}${rows[at].text}${at < last ? '）' : ''}`;
  }
}

function conventionsOf(track: readonly Draft[]): Conventions {
  const language = languageOf(track[0].language);
  const spoken = track.filter(({ kind }) => kind === 'dialogue');
  const isCaption = ({ text }: Draft): boolean => {
    const bracketed = LEADING.exec(text.replace(DASH, ''))?.[0];
    return (
      bracketed !== undefined && !SPEECH.test(bracketed) && (!ONLY_BRACKETS.test(text) || isSound(bracketed, language))
    );
  };
  const names = spoken.flatMap(({ text }) => NAME_AND_COLON.exec(text)?.[0] ?? []);
  const labels = new Set(names.length >= Math.max(3, spoken.length / 10) ? names : []);
  return { language, captioned: shareOf(spoken, isCaption) >= 0.02, labels };
}

const inside = (bracketed: string): string => bracketed.trim().slice(1, -1);

const unbracketed = (text: string): string =>
  tidySpaces(text.replace(ANYWHERE, (bracketed) => ` ${inside(bracketed)} `));

const isSound = (bracketed: string, { captions }: Language): boolean =>
  captions.sound?.test(inside(bracketed)) === true;

function clean(draft: Draft, conventions: Conventions, isTranslated: (draft: Draft) => boolean): string {
  const { language, captioned } = conventions;
  const text = withoutMarks(draft, language);
  if (ONLY_BRACKETS.test(text)) {
    const isSung = draft.kind === 'lyric' && draft.text.search(MUSIC) < 0;
    const readsAsSpeech = (): boolean =>
      SPEECH.test(text) || language.captions.speech?.test(inside(text)) || isTranslated(draft);
    const isSaid = isSung || (!captioned && !isSound(text, language) && !/[:：]/.test(text) && readsAsSpeech());
    return isSaid ? unbracketed(text) : '';
  }
  // A line of a song that opens with its chorus.
  if (draft.kind === 'lyric' && !captioned && /^[（(]/.test(text)) return unbracketed(text);

  const spoken = captioned ? text.replace(/[（(][^（()）\n]*\n[^（()）]*[）)]/g, '\n') : text;
  const rows = spoken.split('\n');
  const note = rows.findIndex((row, at) => at > 0 && language.note?.test(row));
  const lines = rows.slice(0, note < 0 ? undefined : note).map((written, at) => {
    const line = written.trim();
    const bare = withoutLabel(line, draft, conventions);
    if (at === 0 && bare !== line) draft.marks.newSpeaker = true;
    const labelled = (captioned || (bare !== line && LEADING.test(line))) && draft.kind === 'dialogue';
    return withoutAsides(bare, language, labelled).replace(ARROW, '');
  });
  const result = tidySpaces(lines.join('\n'));
  // A lone "…" or "？" is a reply, but not what is left of a sound.
  return hasWords(result) || (result === draft.text && /[…？！?!]/.test(result)) ? result : '';
}

function withoutLabel(line: string, { kind }: Draft, { language, captioned, labels }: Conventions): string {
  const bare = line.replace(DASH, '');
  const bracketed = LEADING.exec(bare)?.[0];
  if (bracketed) {
    const looksLikeOne =
      bracketed.length <= 12 && !SPEECH.test(bracketed) && !language.captions.speech?.test(inside(bracketed));
    return captioned || (kind === 'dialogue' && looksLikeOne)
      ? bare.slice(bracketed.length).trim().replace(DASH, '')
      : bare;
  }
  const name = NAME_AND_COLON.exec(bare)?.[0];
  if (name && labels.has(name)) return bare.slice(name.length);
  return language.captions.label ? bare.replace(language.captions.label, '') : bare;
}

/** Inside a line, brackets go if they hold a sound, a translator's note or, where speakers are `labelled`, the next one. */
function withoutAsides(line: string, language: Language, labelled: boolean): string {
  return line.replace(ANYWHERE, (bracketed: string, at: number) => {
    const standsApart = at === 0 || (labelled ? /[\s。！？!?…」～ぁ-ゖ]/ : /[\s。！？!?…」]/).test(line[at - 1]);
    const isHeard = isSound(bracketed, language) && (standsApart || labelled);
    if (standsApart && (labelled || isHeard)) return ' ';
    return isHeard || language.note?.test(bracketed) ? '' : bracketed;
  });
}
