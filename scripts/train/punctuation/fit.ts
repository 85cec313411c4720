// Fits the classifiers by AdaGrad.
import { seeded, shuffled } from '../../../src/base/random';
import { bySide, SIDES } from '../../../src/model/pair';
import {
  classifierName,
  classify,
  rowOfHash,
  ROWS,
  type Classifier,
  type ClassifierName,
} from '../../../src/punctuation/classifier';
import { readClauses, SIGNS } from '../../../src/punctuation/clauses';
import { evidenceAt, readGaps, type GapEvidence } from '../../../src/punctuation/evidence';
import type { Wording } from '../../../src/punctuation/wording';
import { LANGUAGES, type Graded } from './graded';

export interface GapExample extends GapEvidence {
  readonly classifier: ClassifierName;
  readonly series: string;
  readonly sign: number;
}

/** One pair in so many is also seen alone, as it is beside a language that has no model. */
const ALONE = 6;

export function gapExamples(pairs: readonly Graded[], wording: Wording): GapExample[] {
  return pairs.flatMap(({ series, texts, seams, signs }, number) => {
    const gaps = bySide((side) =>
      readGaps(wording, LANGUAGES[side], texts[side], readClauses(texts[side]), seams?.[side]),
    );
    return SIDES.flatMap((side) =>
      (number % ALONE ? [gaps[1 - side]] : [gaps[1 - side], []]).flatMap((other) =>
        gaps[side].flatMap((_, at, own) => {
          const sign = signs[side][at];
          if (!sign) return [];
          const evidence = evidenceAt(own, other, at);
          const classifier = classifierName(LANGUAGES[side], at === own.length - 1);
          return { ...evidence, hashes: evidence.hashes.slice(), classifier, series, sign: SIGNS.indexOf(sign) };
        }),
      ),
    );
  });
}

const EPOCHS = 10;
/** The labels are few, so words learn slowly and leave most to the levels. */
const RATE = { levels: 0.15, words: 0.025 };

function fitClassifier(examples: readonly GapExample[]): Classifier {
  const width = SIGNS.length;
  const classifier = { scale: 1, values: new Float32Array(ROWS * width) };
  const squares = new Float32Array(ROWS * width).fill(1);
  const random = seeded(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++)
    for (const example of shuffled(examples, random)) {
      const chances = classify(classifier, example);
      const step = (row: number, level: number, rate: number): void => {
        for (let sign = 0, at = row * width; sign < width; sign++, at++) {
          const gradient = level * (chances[sign] - Number(sign === example.sign));
          squares[at] += gradient * gradient;
          classifier.values[at] -= (rate * (1 - epoch / EPOCHS) * gradient) / Math.sqrt(squares[at]);
        }
      };
      example.levels.forEach((level, row) => level && step(row, level, RATE.levels));
      for (let at = 0; at < example.count; at++) step(rowOfHash(example.hashes[at]), 1, RATE.words);
    }
  return classifier;
}

export function fitClassifiers(examples: readonly GapExample[]): Record<ClassifierName, Classifier> {
  const fitted = (name: ClassifierName) => fitClassifier(examples.filter(({ classifier }) => classifier === name));
  return { zhInner: fitted('zhInner'), zhEnd: fitted('zhEnd'), jaInner: fitted('jaInner'), jaEnd: fitted('jaEnd') };
}
