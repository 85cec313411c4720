// Captions say who speaks and what else is heard. That comes off the text, and what it tells of boundaries becomes marks.
import { languageOf, type Language } from '../../languages';
import { groupsOf, shareOf } from '../collections';
import { byStart, hasWords, tidySpaces, timeKey, type Draft } from '../draft';
import { Timeline } from '../timeline';

const BRACKETED = '(?:[（(](?:[^（()）]|[（(][^（()）]*[）)])*[）)]|[[［][^[\\]［］]*[\\]］])';
const LEADING = new RegExp(`^${BRACKETED} ?[:：]?`);
const ONLY_BRACKETS = new RegExp(`^(?:${BRACKETED}\\s*)+$`);
const ANYWHERE = new RegExp(BRACKETED, 'g');
const NAME_AND_COLON = /^(?:【[^【】]{1,10}】[:：]?|[^\s\d:：、，。！？]{1,8}[:：])(?=.)/;
const MUSIC = /[♪♫♬♩🎵🎶]\ufe0f?[～〜~]*/gu;
const DEVICES = /[≪≫⚟⚞☎☏✆📞📱📺📻📢📣📡🔈🔉🔊🎤🎙🗣💻🖥🖭▌]\ufe0f?/gu;
const GAIJI = /\[外[:：][0-9A-Fa-f]+\]|[\p{Co}〓\ufffd]/gu;
const DASH = /^[-‐–－](?![-‐–－]|\d+(?:\.\d+)?\s?[度℃°%]) ?/;
const ARROW = /[➡→⇒➔➜]\ufe0f?$/;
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
      if (text) draft.text = text;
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

const isSound = (bracketed: string, { captions }: Language): boolean =>
  captions.sound?.test(bracketed.trim().slice(1, -1)) === true;

function clean(draft: Draft, conventions: Conventions, isTranslated: (draft: Draft) => boolean): string {
  const { language, captioned } = conventions;
  const { wrappers, continuation } = language.captions;
  const { marks } = draft;
  let text = language.tidy(draft.text);
  /** Removes what the pattern matches, and says whether there was any. */
  const strip = (pattern?: RegExp): boolean =>
    pattern !== undefined && text !== (text = text.replace(pattern, '').trim());

  if (strip(GAIJI)) marks.gaiji = true;
  strip(DEVICES);
  const isSung = text.search(MUSIC) === 0;
  const hadMusic = strip(MUSIC);
  if (isSung && !draft.style.chosenKind) draft.kind = 'lyric';
  if (draft.look.karaoke) strip(/[|｜][<!＜！]?[ぁ-ゖァ-ヺー]+|#/g);
  if (strip(ARROW) || strip(continuation)) marks.continues = true;
  if (wrappers && !/[!-~]<|[!-~]>[!-~]|<[a-z/]/i.test(text)) unwrap(wrappers);
  // A chorus after a line is in brackets too, but is sung.
  if (draft.kind === 'dialogue' || !/(?:[）)] ?$)/.test(text) || captioned) strip(language.reading);

  function unwrap({ open, close }: NonNullable<typeof wrappers>): void {
    text = text.replace(language.reading ?? /$^/, (reading) => (reading[0] === '《' ? '' : reading));
    const opened = strip(open);
    if (!strip(close) && opened && !/[。？！?!]$/.test(text)) marks.continues = true;
  }

  if (ONLY_BRACKETS.test(text)) {
    const inner = text.replace(/^.|.$|(?<=[）)\]］]\s*)[（([［]|[）)\]］](?=\s*[（([［])/g, ' ');
    const isSpeech =
      !isSound(text, language) &&
      (draft.kind === 'lyric' ? !hadMusic : SPEECH.test(text) ? !captioned : isTranslated(draft) && !captioned);
    return isSpeech ? tidySpaces(inner) : '';
  }
  if (captioned && draft.kind === 'dialogue') text = text.replace(/[（(][^（()）]*\n[^（()）]*[）)]/g, '');
  const lines = text.split('\n').map((line, at) => {
    const bare = withoutLabel(line.trim(), draft, conventions);
    if (at === 0 && bare !== line.trim()) marks.newSpeaker = true;
    return withoutAsides(bare, conventions).replace(ARROW, '');
  });
  text = tidySpaces(lines.join('\n'));
  return hasWords(text) || (text === draft.text && /[…？！?!]/.test(text)) ? text : '';
}

function withoutLabel(line: string, { kind }: Draft, { language, captioned, labels }: Conventions): string {
  const bare = line.replace(DASH, '');
  const bracketed = LEADING.exec(bare)?.[0];
  if (bracketed) {
    const isLabel =
      captioned || (kind === 'dialogue' && bracketed.length <= 12 && bracketed !== bare && !SPEECH.test(bracketed));
    return isLabel ? bare.slice(bracketed.length).trim().replace(DASH, '') : bare;
  }
  const name = NAME_AND_COLON.exec(bare)?.[0];
  if (name && labels.has(name)) return bare.slice(name.length);
  return language.captions.label ? bare.replace(language.captions.label, '') : bare;
}

/** Inside a line, brackets go if they hold a sound, a translator's note or, in captions, the next speaker's name. */
function withoutAsides(line: string, { language, captioned }: Conventions): string {
  return line.replace(ANYWHERE, (bracketed: string, at: number) => {
    const standsApart = at === 0 || /[\s。！？!?…」]/.test(line[at - 1]);
    const goes = language.note?.test(bracketed) || (standsApart && (captioned || isSound(bracketed, language)));
    return goes ? (standsApart ? ' ' : '') : bracketed;
  });
}
