// Captions say who speaks and what else is heard. That comes off the text, and what it tells of boundaries becomes marks.
import { groupsOf, shareOf } from '../../base/collections';
import { languageOf, type Language } from '../../languages';
import { byStart, hasWords, tidySpaces, type Draft } from '../draft';
import { Timeline } from '../timeline';
import { closeBrackets, spreadMusic } from './rows';
import { MUSIC, withoutMarks } from './symbols';

const BRACKETED = '(?:[（(](?:[^（()）]|[（(][^（()）]*[）)])*[）)]|[[［〔][^[\\]［］〔〕]*[\\]］〕])';
const LEADING = new RegExp(`^${BRACKETED} ?[:：]?`);
const ONLY_BRACKETS = new RegExp(`^(?:${BRACKETED}\\s*)+$`);
const ANYWHERE = new RegExp(BRACKETED, 'g');
const NAME_AND_COLON = /^(?:【[^【】]{1,10}】[:：]?|[^\s\d:：、，。！？]{1,8}[:：])(?=.)/;
/** One dash is a speaker's. Two are punctuation, and one before a digit is a minus. */
const DASH = /^(?:[-‐–—―−－](?![-‐–—―−－\d])|>>) ?/;
const SECOND_DASH = / [-‐–－](?![-‐–－\d]) ?/g;
const SPEECH = /[…？！?!。、，]|\.\)$/;

interface Conventions {
  readonly language: Language;
  /** The track describes sounds and names speakers in brackets, so nothing in brackets is speech. */
  readonly captioned: boolean;
  /** Labels as the track writes them: names in brackets, and those that head lines too often to be anything else. */
  readonly labels: ReadonlySet<string>;
}

/** Cleans every draft's text, and returns those that held nothing spoken. */
export function cleanCaptions(drafts: readonly Draft[]): Draft[] {
  const timeline = new Timeline(drafts);
  const isTranslated = (draft: Draft): boolean =>
    timeline.twinsOf(draft).some(({ language }) => language !== draft.language);
  return groupsOf(drafts, ({ language }) => language).flatMap((own) => {
    const track = own.sort(byStart);
    closeBrackets(track);
    spreadMusic(track);
    const conventions = conventionsOf(track);
    return track.filter((draft) => {
      const text = clean(draft, conventions, isTranslated);
      draft.text = text || conventions.language.tidy(draft.text);
      return !text;
    });
  });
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
  for (const { text } of spoken) labels.add(LEADING.exec(text)?.[0].trim() ?? '');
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
  if (/^(?:【[^【】]*】|\*[^*]*\*)$/.test(text) && isSound(text, language)) return '';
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
  let result = '';
  let speakerChanged = false;
  for (const row of rows.slice(0, note < 0 ? undefined : note)) {
    const line = row.trim();
    const bare = withoutLabel(DASH.test(line) ? line.replace(SECOND_DASH, ' ') : line, draft, conventions);
    const labelled = (captioned || (bare !== line && LEADING.test(line))) && draft.kind === 'dialogue';
    const said = tidySpaces(withoutAsides(bare, conventions, labelled));
    speakerChanged ||= bare !== line;
    if (!said) continue;
    if (speakerChanged) draft.marks[result ? 'turn' : 'newSpeaker'] = true;
    [result, speakerChanged] = [result ? `${result}\n${said}` : said, false];
  }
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
function withoutAsides(line: string, { language, labels }: Conventions, labelled: boolean): string {
  return line.replace(ANYWHERE, (bracketed: string, at: number) => {
    const standsApart = at === 0 || (labelled ? /[\s。！？!?…」～ぁ-ゖ]/ : /[\s。！？!?…」]/).test(line[at - 1]);
    const isHeard = isSound(bracketed, language) && (standsApart || labelled);
    if (labelled ? standsApart || labels.has(bracketed) : standsApart && isHeard) return ' ';
    return isHeard || language.note?.test(bracketed) ? '' : bracketed;
  });
}
