import { expect, test } from 'vitest';
import { alignProse, SHIPPED } from '../../../src/align/prose';
import { story, trackOf } from '../../../src/align/prose/testing';
import { cuePiecesOf, isPaired } from '../../../src/model/row';
import { labelGroups } from '../gold-groups';
import { asGoldText } from './labelled';
import { trainNetwork } from './training';

const languages = ['en', 'de'];
const texts = { languages, tracks: languages.map(story).map(trackOf) };

test("people's decisions pull the weights their way", () => {
  // This annotator joins every two pairs, which the shipped weights would not.
  const pairs = alignProse(texts).rows.filter(isPaired).map(cuePiecesOf);
  const joined = pairs.flatMap((pieces, at) => (at % 2 ? [] : [[...pieces, ...(pairs[at + 1] ?? [])]]));
  const gold = asGoldText(labelGroups({ name: '1', series: 'A', kind: 'backup', bilingual: false }, texts, joined));
  const plain = trainNetwork(Array(5).fill(gold), 'plain', SHIPPED.plain);
  expect(alignProse(texts, { ...SHIPPED, plain }).rows.length).toBeLessThan(pairs.length);
  expect(trainNetwork([gold], 'meaning', SHIPPED.meaning)).toBeUndefined();
});
