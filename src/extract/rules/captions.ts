// Captions say who speaks and what else is heard. That comes off the text, and what it tells of boundaries becomes marks.
import { groupsOf } from '../../base/collections';
import { byStart, hasWords, tidySpaces, type Draft } from '../draft';
import { DraftsByTime } from '../timeline';
import {
  BRACKETED,
  conventionsOf,
  DASH,
  inside,
  isPlain,
  isSound,
  LEADING,
  NAME,
  nameIn,
  ONLY_BRACKETS,
  SPEECH,
  type Conventions,
} from './conventions';
import { byDepth, closeBrackets, completeSounds, spreadMusic } from './rows';
import { MUSIC, withoutMarks } from './symbols';

const ANYWHERE = new RegExp(BRACKETED, 'g');
const OVER_A_BREAK = /[（([［〔【][^（()）[\]［］〔〕【】\n]*\n[^（()）[\]［］〔〕【】]*[）)\]］〕】]/g;
/** German captions describe sounds so. Elsewhere asterisks stress or censor a word, and stand close to it. */
const STARRED = /(?<=^|\s)\*\s[^*]+\s\*(?=\s|$)/g;
const DASH_BEFORE_DIGIT = /^[-‐–—―−－](?=[\d０-９])/;
const MINUS = /^.[\d０-９.]+ ?(?:[度℃°+＋×=]|degrees)/;
/** In a line that opens with a dash, another after a space, after punctuation, or beside a Han character or kana. */
const SECOND_DASH =
  /(?: |(?<=[。！？!?…～」』”》）)，、]|\.\.)|(?<=[ぁ-\u9fff])(?=.(?:[ぁ-\u9fff（(「“《A-Za-z]|\d+(?![\d.]* ?[度℃°])))|(?<=[A-Za-z]{2})(?=.[ぁ-\u9fff]))[-‐–−－](?![-‐–−－])(?=.) ?| ?[—―](?<=^[—―].{1,80}[。！？!?] ?.)(?![—―])(?=.) ?/g;
/** In any line, a dash after the end of a sentence. */
const DASH_AFTER_SENTENCE = /(?<=[。！？]|[ぁ-\u9fff][!?]) ?[-‐－](?![-‐–－\d]) ?(?=.)/g;
/** The longest bracket that can be a label in a track that is not captioned. */
const LONGEST_LABEL = 12;

/** Cleans every draft's text, and returns those that held nothing spoken. */
export function cleanCaptions(drafts: readonly Draft[]): Draft[] {
  const timeline = new DraftsByTime(drafts);
  const isTranslated = (draft: Draft): boolean =>
    timeline.hasTwin(draft, ({ language }) => language !== draft.language);
  return groupsOf(drafts, ({ language }) => language).flatMap((own) => {
    const track = own.sort((a, b) => byStart(a, b) || byDepth(a, b));
    const marked = new Set(track.filter(({ text }) => !isPlain(text)));
    if (!marked.size) return [];
    closeBrackets(track, marked);
    spreadMusic(track, marked);
    const conventions = conventionsOf(track, [...marked]);
    completeSounds(track, marked, conventions);
    return track.filter((draft, at) => {
      if (!marked.has(draft)) return false;
      const text = clean(draft, conventions, isTranslated);
      if (!text) passLabelOn(draft, track[at + 1], conventions);
      draft.text = text || conventions.language.tidy(draft.text);
      return !text;
    });
  });
}

/** A label may be a row of its own, above the row that it names. */
function passLabelOn({ text, time }: Draft, next: Draft | undefined, { language, captioned }: Conventions): void {
  const label = LEADING.exec(language.tidy(text))?.[0];
  if (captioned && label && next?.time === time && !isSound(label, language))
    Object.assign(next.marks, { newSpeaker: true, speaker: nameInBrackets(label) });
}

const nameInBrackets = (label: string): string => inside(label).replace(ANYWHERE, '').trim();

const unbracketed = (text: string): string =>
  tidySpaces(text.replace(ANYWHERE, (bracketed) => ` ${inside(bracketed)} `));

/** Two rows of nothing but words, as half of all captions are. */
function isPlainInRows(text: string, { language }: Conventions): boolean {
  const rows = text.split('\n');
  return rows.length === 2 && rows.every(isPlain) && !language.note?.test(rows[1]);
}

function clean(draft: Draft, conventions: Conventions, isTranslated: (draft: Draft) => boolean): string {
  const { language, captioned } = conventions;
  const whole = draft.text;
  if (isPlainInRows(whole, conventions)) return whole;
  const text = withoutMarks(
    whole.includes('*') ? tidySpaces(whole.replace(STARRED, '\n')) : whole,
    draft,
    conventions,
  ).replace(OVER_A_BREAK, (bracketed) => {
    const joined = bracketed.replaceAll('\n', language.spaced ? ' ' : '');
    return captioned || isSound(joined, language) ? joined : bracketed;
  });
  if (/^(?:【[^【】]*】|\*[^*]*\*)$/.test(text) && isSound(text, language)) return '';
  if (ONLY_BRACKETS.test(text)) {
    const isSung = draft.kind === 'lyric' && whole.search(MUSIC) < 0;
    const readsAsSpeech = (): boolean =>
      SPEECH.test(text) || language.captions.speech?.test(inside(text)) || isTranslated(draft);
    const isSaid = isSung || (!captioned && !isSound(text, language) && !/[:：]/.test(text) && readsAsSpeech());
    return isSaid ? unbracketed(text) : '';
  }
  // A line of a song that opens with its chorus.
  if (draft.kind === 'lyric' && !captioned && /^[（(]/.test(text)) return unbracketed(text);

  const result = joinTurns(rowsOf(text, conventions), draft, conventions);
  // A lone "…" or "？" is a reply, but not what is left of a sound.
  return hasWords(result) || (result === whole && /[…？！?!]/.test(result)) ? result : '';
}

/** The cue's rows above any translator's note, with a row of its own, and a plain dash, for each speaker who has one. */
function rowsOf(text: string, conventions: Conventions): string[] {
  const all = text.split('\n').map((row) => row.trim());
  const note = all.findIndex((row, at) => at > 0 && conventions.language.note?.test(row));
  const rows = note < 0 ? all : all.slice(0, note);
  const dashed = rows.filter((row) => DASH.test(row) || DASH_BEFORE_DIGIT.test(row)).length;
  const isTurn = (row: string, above = ''): boolean =>
    dashed > 1 ||
    ((conventions.dashes || /[。！？!?]$/.test(above) || row.search(SECOND_DASH) > 0) && !MINUS.test(row));
  return rows.flatMap((written, at) => {
    if (isPlain(written)) return written;
    const row = DASH_BEFORE_DIGIT.test(written) && isTurn(written, rows[at - 1]) ? `- ${written.slice(1)}` : written;
    return breakAtLabels(row.replace(DASH.test(row) ? SECOND_DASH : DASH_AFTER_SENTENCE, '\n- '), conventions).split(
      '\n',
    );
  });
}

/** A known speaker's name and colon in the middle of a row start a new one. */
function breakAtLabels(row: string, { isSpeaker }: Conventions): string {
  if (!/[:：]/.test(row)) return row;
  return row.replace(/(?<!^-|\n-) |(?<=[。！？!?…])/g, (gap: string, at: number) => {
    const name = nameIn(row.slice(at + gap.length, at + 30));
    return name && isSpeaker(name) ? '\n' : gap;
  });
}

/** The rows without labels and sounds. Notes on the draft who speaks, and where that changes. */
function joinTurns(rows: readonly string[], draft: Draft, conventions: Conventions): string {
  let result = '';
  let speakerChanged = false;
  for (const row of rows) {
    let said = row;
    if (!isPlain(row)) {
      const { bare, speaker } = withoutLabel(row, draft, conventions);
      const labelled = (conventions.captioned || (bare !== row && LEADING.test(row))) && draft.kind === 'dialogue';
      const mark = bare === row ? undefined : conventions.opener(bare);
      said = tidySpaces(withoutAsides(bare.slice(mark?.length), conventions, labelled));
      speakerChanged ||= bare !== row;
      if (speaker && !result) draft.marks.speaker = speaker;
    }
    if (!said) continue;
    if (speakerChanged) draft.marks[result ? 'turn' : 'newSpeaker'] = true;
    [result, speakerChanged] = [result ? `${result}\n${said}` : said, false];
  }
  return result;
}

function withoutLabel(row: string, { kind }: Draft, conventions: Conventions): { bare: string; speaker?: string } {
  const { language, captioned, isSpeaker } = conventions;
  const line = row.replace(DASH, '');
  const bracketed = LEADING.exec(line)?.[0];
  if (bracketed) {
    const name = nameInBrackets(bracketed);
    const looksLikeOne =
      bracketed.length <= LONGEST_LABEL &&
      !SPEECH.test(bracketed) &&
      !language.captions.speech?.test(inside(bracketed));
    if (!captioned && !isSpeaker(name) && !(kind === 'dialogue' && looksLikeOne)) return { bare: line };
    const bare = line.slice(bracketed.length).trim().replace(DASH, '');
    return { bare, speaker: isSound(bracketed, language) ? undefined : name };
  }
  const sound = /^【[^【】]*】/.exec(line)?.[0];
  if (sound && isSound(sound, language)) return { bare: line.slice(sound.length) };
  const name = nameIn(line);
  if (name && isSpeaker(name)) return { bare: line.replace(NAME, ''), speaker: name };
  const label = language.captions.label?.exec(line)?.[0];
  return label
    ? {
        bare: line.slice(label.length),
        speaker: label
          .replace(ANYWHERE, '')
          .replace(/[【】:：]/g, '')
          .trim(),
      }
    : { bare: line };
}

/** Inside a line, brackets go if they hold a sound, a translator's note or, where speakers are `labelled`, the next one. */
function withoutAsides(line: string, { language, bracketed: labels }: Conventions, labelled: boolean): string {
  return line.replace(ANYWHERE, (bracketed: string, at: number) => {
    const standsApart = at === 0 || (labelled ? /[\s。！？!?…」～ぁ-ゖ]/ : /[\s。！？!?…」]/).test(line[at - 1]);
    const isHeard = isSound(bracketed, language) && (standsApart || labelled);
    if (labelled ? standsApart || labels.has(bracketed) : standsApart && isHeard) return ' ';
    return isHeard || language.note?.test(bracketed) ? '' : bracketed;
  });
}
