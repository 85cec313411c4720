// Paragraphs to a track of sentences.
import { groupBy, shareOf } from '../base/collections';
import { checkEvents } from '../formats/limits';
import type { Paragraph } from '../formats/prose/text';
import { languageOf, sentencesOf, type Language } from '../languages';
import { detectLanguage, languagesIn, leanOf } from '../languages/detect';
import { isGarbled } from '../languages/garbled';
import { stopsWithDots } from '../languages/sentences';
import type { Cue } from '../model/cue';
import { hasWords, tidySpaces } from './draft';
import { MIXED, type Aside, type Extracted, type Request, type Track } from './extraction';
import { withoutNovelMarkup } from './novels';
import { inUsualScript } from './script';

const SAMPLED = 300;

interface Sentence {
  readonly event: number;
  readonly line: number;
  readonly raw: string;
  readonly language: string;
  readonly rule?: 'furniture' | 'wordless' | 'garbled';
}

export function extractProse(paragraphs: readonly Paragraph[], { hint, choices, source, kept }: Request): Extracted {
  const body = paragraphs.some(({ furniture }) => !furniture)
    ? paragraphs.filter(({ furniture }) => !furniture)
    : paragraphs;
  const sample = body
    .filter((_, at) => (at * 0.618034) % 1 < SAMPLED / body.length)
    .map(({ text }) => text.slice(0, 300));
  const languages = languagesOf(sample, hint);
  const found = languages.length > 1 ? MIXED : languages[0];
  const chosen = choices?.styles?.find((choice) => choice.style === '' && choice.found === found)?.language;

  const isDotted = stopsWithDots(body.map(({ text }) => text));
  const sentences: Sentence[] = [];
  let language = chosen ?? languages[0];
  for (const paragraph of paragraphs) {
    if (!chosen && found === MIXED) language = languageInTurn(paragraph.text, languages, language);
    const profile = languageOf(language);
    const text = withoutNovelMarkup(unwrapped(paragraph.text, profile), language);
    for (const raw of sentencesOf(text, profile, isDotted)) {
      const event = sentences.length;
      const rule = paragraph.furniture && body !== paragraphs ? 'furniture' : faultOf(raw);
      checkEvents(
        sentences.push({
          event,
          line: paragraph.line,
          raw,
          language: kept.get(event)?.language ?? language,
          rule: kept.has(event) ? undefined : rule,
        }),
      );
    }
  }

  const spoken = groupBy(
    sentences.filter(({ rule }) => !rule),
    (sentence) => sentence.language,
  );
  const aside = sentences.flatMap(({ event, line, raw, rule }): Aside[] =>
    rule ? [{ event, line, style: '', text: raw, kind: 'note', rule }] : [],
  );
  const counts = { events: sentences.length, setAside: aside.length };
  return {
    tracks: [...spoken].map(([code, own]) => trackOf(own, languageOf(code), source)),
    aside,
    styles: [{ style: '', found, kind: 'dialogue', ...counts, samples: sample.slice(0, 3) }],
  };
}

function faultOf(sentence: string): Sentence['rule'] {
  if (isGarbled(sentence)) return 'garbled';
  return hasWords(sentence) ? undefined : 'wordless';
}

/** A text is in one language, unless it gives each paragraph in two, turn and turn about. */
function languagesOf(sample: readonly string[], hint?: string): string[] {
  const languages = languagesIn(sample, hint);
  // A list of fonts or files names things in two languages, and says nothing in either.
  const leans = sample.map((text) => (isListing(text) ? 'und' : leanOf(text)));
  const alternates =
    shareOf(
      leans.slice(1).map((lean, at) => lean !== leans[at]),
      Boolean,
    ) > 0.4;
  const isEven = languages.every(
    (language) => !languageOf(language).claims || shareOf(leans, (lean) => lean === language) > 0.3,
  );
  return languages.length === 2 && sample.length >= 4 && alternates && isEven
    ? languages
    : [detectLanguage(sample, hint)];
}

const isListing = (text: string): boolean =>
  /[\u3040-\u9fff]/.test(text) && text.replace(/[^!-~]/g, '').length > text.length / 3;

function languageInTurn(text: string, languages: readonly string[], before: string): string {
  const lean = leanOf(text.slice(0, 300));
  return languages.includes(lean)
    ? lean
    : (languages.find((one) => !languageOf(one).claims && /[a-z]/i.test(text)) ??
        languages.find((one) => one !== before)!);
}

/** Where a paragraph was wrapped, a language without spaces has none, unless Latin words met there. */
const unwrapped = (text: string, { spaced }: Language): string =>
  tidySpaces(text)
    .replace(spaced ? /\n/g : /(?<=[!-~།])\n/g, ' ')
    .replaceAll('\n', '');

/** In a Japanese text, katakana in brackets is more often another name or an example than a reading. */
const KATAKANA_ASIDE = /^[(（][ァ-ヺー・ ]+[)）]$/;

const withoutReadings = (text: string, { reading, code }: Language): string =>
  reading ? text.replace(reading, (found) => (code === 'ja' && KATAKANA_ASIDE.test(found) ? found : '')) : text;

function trackOf(sentences: readonly Sentence[], language: Language, source: number): Track {
  const { code, tidy } = language;
  // A transcript may keep the arrows and notes of the captions that it was made from.
  const bare = sentences.map(
    ({ raw }) =>
      withoutReadings(raw, language)
        .replace(/[➡♪♬][\ufe0e\ufe0f]?|｜/g, '')
        .trim() || raw,
  );
  const { texts, converted } = inUsualScript(
    bare.map((text) => ({ text: tidy(text) })),
    language,
  );
  const cues = sentences.map(({ event, line, raw }, at): Cue => {
    const text = texts[at];
    return {
      source,
      event,
      text,
      ...(raw !== text && { raw }),
      line,
      kind: 'dialogue',
      ...(/➡[\ufe0e\ufe0f]?$/.test(raw) && { continues: true }),
    };
  });
  return { language: code, cues, dialogue: cues.length, converted };
}
