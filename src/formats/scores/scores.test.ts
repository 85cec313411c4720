import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packScores, readScores, unpackScores } from '.';
import { workbookWriter } from '../training/workbook';
import { scaleOf, toUnit } from './scale';

const [A, B] = ['4fb9c86defc517ab', '1234567890123456'];
const CLEAN = `${A}\t0.85\n${B}\t0.1\n`;

const read = (content, path = 'scores.txt') => readScores({ path, blob: new Blob([content].flat()) });
const scoresIn = async (...given) => Object.fromEntries((await read(...given)).given.byId);
const notesOn = async (content) => (await read(content)).notes.map(({ en }) => en);

const SAVED = {
  'a header, a BOM and CRLF': `\ufeffid,score\r\n${A},0.85\r\n${B},0.1\r\n\r\n`,
  'a title': `Scores of May\n\nid,labse\n${A},0.85\n${B},0.1`,
  'semicolons and decimal commas': `${A};0,85\n${B};0,1\n`,
  quotes: `"id","score"\n"${A}","0,85"\n"'${B}","0,1"\n`,
  spaces: `${A.toUpperCase()} 0.85\n${B}   1e-1\n`,
  percentages: `${A}\t85%\n${B}\t10 %\n`,
  tensors: `${A}\ttensor(0.8500)\n${B}\ttensor(0.1000)\n`,
  'the score first': `0.85\t${A}\n0.1\t${B}\n`,
  'an index from pandas': `,id,comet\n0,${A},0.85\n1,${B},0.1\n`,
  'texts between': `id\tzh\tja\tscore\n${A}\t早\tおはよう\t0.85\n${B}\t1\t1\t0.1\n`,
  'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
  JSONL: `{"id":"${A}","score":0.85}\n{"score":"0.1","id":"${B}"}\n`,
  'JSONL in a fence': `\`\`\`json\n{"id":"${A}","score":0.85}\n{"id":"${B}","score":0.1}\n\`\`\`\n`,
  'an export with its scores replaced': `{"id":"${A}","row":1,"confidence":1.0,"score":0.85,"reason":""}\n{"id":"${B}","row":2,"confidence":1.0,"score":0.1,"reason":""}`,
  'an export with a field added': `{"id":"${A}","score":0.5,"reason":"","labse":0.85}\n{"id":"${B}","score":0.5,"reason":"","labse":0.1}`,
  'a JSON object': JSON.stringify({ [A]: 0.85, [B]: 0.1 }, null, 2),
  'a JSON list': `[\n{"id":"${A}","score":0.85},\n{"id":"${B}","score":0.1}\n]`,
  'JSON tuples': `[["${A}",0.85],["${B}",0.1]]`,
  'marks out of 100': `${A}\t85\n${B}\t10\n`,
};

test.each(Object.keys(SAVED))('a file gives the same scores with %s', async (name) => {
  const { given } = await read(SAVED[name]);
  expect(Object.fromEntries(given.byId)).toEqual({ [A]: 0.85, [B]: 0.1 });
  expect(given.sha256).toBe((await read(CLEAN)).given.sha256);
});

test('a workbook gives them too', async () => {
  const pieces = [];
  const { write, end } = workbookWriter((piece) => pieces.push(piece), ['id', 'score']);
  write([[A, '0.85']]);
  end();
  expect(await scoresIn(pieces, 'scores.xlsx')).toEqual({ [A]: 0.85 });
});

test('lines that cannot be read and ids that come twice are reported', async () => {
  expect(await notesOn(`id,score\n${A},0.2\n1.23457E+15,0.3\n${B},nan\n${A},0.4\n`)).toEqual([
    '2 lines with no id or no number passed over, beginning with line 3.',
    '1 id came again with another score. The last one counts.',
  ]);
});

test.each([
  `{"id": "${B}", "score": NaN}\n{"id": "${A}", "score": 0.85}\n`,
  `{\n "${B}": -Infinity,\n "${A}": 0.85\n}`,
  `[["${B}", NaN], ["${A}", 0.85]]`,
])('a number that only Python writes is reported, and costs no other score: %j', async (content) => {
  expect(await scoresIn(content)).toEqual({ [A]: 0.85 });
  expect(await notesOn(content)).toEqual([expect.stringMatching(/^1 line with no id or no number/)]);
});

test.each([
  ['', 'No line has'],
  ['0.85\n0.1\n', 'No line has'],
  [`${A}\tgood\n`, 'No line has'],
  [`id,labse,comet\n${A},0.8,0.7\n`, 'Several columns have numbers: labse, comet.'],
  [`{"${A}": 0.8, "`, 'cut short'],
])('%j is refused with its cause', (content, cause) => expect(read(content)).rejects.toThrow(cause));

test.each([
  ['cosines', [-0.1, 0.7, 1.0000001], [0, 1]],
  ['marks out of 5', [1, 3, 4], [0, 5]],
  ['marks out of 100, with -1 for a failure', [-1, 20, 95], [0, 100]],
  ['log-probabilities', [-9, -4, -0.5], [-9, -0.5]],
  ['an unbounded estimate', [-1.6, 0, 1.2], [-1.6, 1.2]],
  ['probabilities with one stray', [999, ...Array(60).fill(0.5)], [0, 1]],
])('the scale of %s', (_, scores, scale) => expect(scaleOf(Float64Array.from(scores))).toEqual(scale));

test('any scores keep their order from 0 to 1, and are stored as they are', () => {
  const scores = fc.array(fc.double({ min: -1e6, max: 1e6, noNaN: true }), { minLength: 1 });
  fc.assert(
    fc.property(scores, (values) => {
      const sorted = Float64Array.from(values);
      const scale = scaleOf(sorted);
      const shares = [...sorted].map((score) => toUnit(score, scale));
      expect([0, ...shares, 1]).toEqual([0, ...shares, 1].toSorted((a, b) => a - b));
      const byId = new Map(shares.map((share, at) => [`${at}`, share]));
      expect(unpackScores(packScores(byId))).toEqual(byId);
    }),
    { seed: 1 },
  );
});
