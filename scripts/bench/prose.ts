// `prose FOLDER`: accuracy on translated pages, named as in `intro.ja.html`, whose paragraphs match one for one.
import { Parser } from 'htmlparser2';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seeded } from '../../src/base/random';
import { languageOf } from '../../src/languages/profiles';
import { sentencesOf } from '../../src/languages/sentences';
import { bySide, type Pair } from '../../src/model/pair';
import { scattered, withOmissions } from '../train/texts/augmentations';
import { figuresOf, type GoldText } from '../train/texts/gold';
import { pairedRightly, scoreOf } from './texts/accuracy';

const FEWEST_PARAGRAPHS = 8;

function paragraphsIn(path: string): string[] {
  const paragraphs: string[] = [];
  let isOpen = false;
  new Parser({
    onopentag: (name) => name === 'p' && (isOpen = paragraphs.push('') > 0),
    onclosetag: (name) => (isOpen &&= name !== 'p'),
    ontext: (text) => isOpen && (paragraphs[paragraphs.length - 1] += text),
  }).end(readFileSync(path, 'utf8'));
  return paragraphs.map((text) => text.replace(/\s+/g, ' ').trim());
}

/** Sentences match one for one where both paragraphs have as many, and otherwise the paragraph is the unit. */
function goldOf(series: string, paragraphs: readonly Pair<string>[], languages: Pair<string>): GoldText {
  const groups = paragraphs.flatMap((texts): Pair<string[]>[] => {
    const [a, b] = bySide((side) => sentencesOf(texts[side], languageOf(languages[side])));
    return a.length === b.length ? a.map((text, at) => [[text], [b[at]]]) : [[a, b]];
  });
  // Each sentence is on a line of its own, so that the aligner cannot see the paragraphs.
  const tracks = bySide((source) =>
    groups
      .flatMap((sides, group) => sides[source].map((text) => ({ text, group, unit: group })))
      .map((cue, event) => ({ ...cue, source, event, line: event + 1, kind: 'dialogue' as const })),
  );
  return { series, kind: 'page', languages, tracks };
}

function pagesIn(folder: string, languages: Pair<string>): GoldText[] {
  const names = readdirSync(folder).flatMap((file) => /^(.*)\.en\.html$/.exec(file)?.[1] ?? []);
  return names.flatMap((name) => {
    const paths = languages.map((code) => join(folder, `${name}.${code === 'zh' ? 'zh-cn' : code}.html`));
    if (!paths.every(existsSync)) return [];
    const [a, b] = paths.map(paragraphsIn);
    const isTranslated = (text: string, side: number) =>
      (languageOf(languages[side]).spaced ? /\p{L}/u : /\p{sc=Han}/u).test(text);
    const paragraphs = a
      .map((text, at): Pair<string> => [text, b[at] ?? ''])
      .filter((texts) => texts[0] !== texts[1] && texts.every(isTranslated));
    return a.length === b.length && paragraphs.length >= FEWEST_PARAGRAPHS ? goldOf(name, paragraphs, languages) : [];
  });
}

/** Side 1 without the names, commands and numbers that a manual shares with its translation and a story does not. */
const withoutTerms = (text: GoldText): GoldText => ({
  ...text,
  tracks: [text.tracks[0], text.tracks[1].map((cue) => ({ ...cue, text: cue.text.replace(/\w[!-~]*/g, '某某') }))],
});

const [folder] = process.argv.slice(2);
if (!folder) console.log('Skipped: give a folder of translated pages.');
for (const codes of folder ? ['zh ja', 'en zh', 'en ja', 'en de'] : []) {
  const languages = bySide((side) => codes.split(' ')[side]);
  const [pages, random] = [pagesIn(folder, languages), seeded(1)];
  const augmentations = {
    'as they are': pages,
    'long omissions': pages.map((page) => withOmissions(page, 0.4, random)),
    'no shared terms': languageOf(languages[1]).spaced ? [] : pages.map(withoutTerms),
    mining: pages.map((page, at) => scattered(page, pages.at(at - 1)!, 0.2, random)),
  };
  console.log(codes, { pages: pages.length, sentences: pages.flatMap(({ tracks }) => tracks[0]).length });
  console.log('documents', pairedRightly(pages));
  const tried = Object.entries(augmentations).filter(([, texts]) => texts.length);
  console.table(Object.fromEntries(tried.map(([name, all]) => [name, figuresOf(all.map((text) => scoreOf(text)))])));
}
