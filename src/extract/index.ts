import { decode } from '../formats/decode';
import { isAss, readAss } from '../formats/subtitles/ass';
import { readSrt } from '../formats/subtitles/srt';
import { detectLanguage, languageOf } from '../languages';
import type { Cue } from '../model/cue';
import { Problem } from '../model/phrase';
import type { Aside, Extraction, ExtractOptions } from './extraction';

export type * from './extraction';

/** One file's cues by language. Throws a `Problem` that gives the cause; the caller names the file. */
export function extract(_name: string, bytes: Uint8Array, options: ExtractOptions = {}): Extraction {
  const { text, encoding } = decode(bytes, options.encoding);
  const format = isAss(text) ? 'ass' : 'srt';
  const { events, unreadable } = (format === 'ass' ? readAss : readSrt)(text.split(/\r\n?|\n/));
  if (!events.length)
    throw new Problem({ en: 'It holds no subtitles.', zh: '其中没有字幕。', ja: '字幕がありません。' });

  const styles = [...new Set(events.map(({ style }) => style))].map((style) => {
    const texts = events.filter((event) => event.style === style).map((event) => event.text);
    const counts = { events: texts.length, setAside: 0 };
    return { style, found: detectLanguage(texts), kind: 'dialogue' as const, ...counts, samples: texts.slice(0, 3) };
  });
  const aside: Aside[] = [];
  const byLanguage = new Map<string, Cue[]>();
  for (const [event, { text, time, style, line, comment, effect }] of events.entries()) {
    const { found } = styles.find((summary) => summary.style === style)!;
    if (comment || effect === 'fx' || !text.trim() || found === 'und') {
      aside.push({ event, line, time, style, text, kind: 'effect', rule: 'empty' });
    } else {
      if (!byLanguage.has(found)) byLanguage.set(found, []);
      byLanguage
        .get(found)!
        .push({ source: options.source ?? 0, event, text: text.trim(), time, style, kind: 'dialogue' });
    }
  }
  const tracks = [...byLanguage].map(([language, cues]) => {
    const texts = languageOf(language).standardise(cues.map((cue) => cue.text));
    const clean = cues.map((cue, at) => ({ ...cue, text: texts[at] })).sort((a, b) => a.time!.start - b.time!.start);
    return { language, cues: clean, dialogue: cues.length, converted: false };
  });
  tracks.sort((a, b) => b.dialogue - a.dialogue);
  return { format, encoding, tracks, aside, asideCounts: { effect: aside.length }, styles, unreadable };
}
