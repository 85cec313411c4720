// Clues from a Chinese-English dictionary. A word has many glosses, of which a translation uses one, so each side has
// clues of its own: a Chinese word asks for any of its glosses, and an English stem for any word that it glosses.
import { addTo } from '../../base/collections';
import type { Glosses } from '../../meaning';
import { otherSide, type Side } from '../../model/pair';
import type { ProseSentences } from './sentence';

/** It counts for or against a pair only on the side that `asks`. The other side's sentences merely meet it or not. */
export interface GlossClue {
  readonly name: string;
  readonly asks: Side;
}

/** Returns the function that lists a sentence's clues. */
export function glossClueFinder(
  glosses: Glosses,
  texts: ProseSentences,
  chineseSide: Side,
): (text: string, side: Side) => GlossClue[] {
  const englishSide = otherSide(chineseSide);
  const stemsUsed = new Set(texts[englishSide].flatMap(({ text }) => glosses.stemsIn(text)));
  const wordsUsed = new Map(
    texts[chineseSide].flatMap(({ text }) => glosses.wordsIn(text).map(({ word, stems }) => [word, stems] as const)),
  );
  const wordsByStem = new Map<string, string[]>();
  for (const [word, stems] of wordsUsed) for (const stem of stems) addTo(wordsByStem, stem, word);

  const cluesOf = (words: readonly string[], stems: readonly string[]): GlossClue[] => [
    ...words.map((name) => ({ name, asks: chineseSide })),
    ...stems.filter((stem) => stemsUsed.has(stem)).map((name) => ({ name, asks: englishSide })),
  ];
  return (text, side) => {
    if (side === englishSide) {
      const stems = glosses.stemsIn(text);
      return cluesOf(
        stems.flatMap((stem) => wordsByStem.get(stem) ?? []),
        stems,
      );
    }
    const words = glosses.wordsIn(text);
    return cluesOf(
      words.map(({ word }) => word),
      [...words.flatMap(({ stems }) => stems), ...glosses.spellingsIn(text)],
    );
  };
}
