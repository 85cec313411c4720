// Every format is read back with a library's reader, not with ours.
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { FORMATS } from '.';
import { parseSets } from './sets';
import { workbookWriter } from './workbook';
import { xmlText } from './xml';

const into = (pieces) => (piece) => pieces.push(Buffer.from(piece));

function written(format, pairs) {
  const files = {};
  const writer = FORMATS[format]((extension) => into((files[`set.${extension}`] = [])), ['ja', 'zh'], 'set');
  for (const [row, texts] of pairs.entries()) writer.write([{ texts, episode: 'A/01', row }]);
  writer.end();
  return Object.fromEntries(Object.entries(files).map(([name, pieces]) => [name, Buffer.concat(pieces)]));
}

const linesOf = (file) => `${file}`.split('\n').slice(0, -1);
const elements = (name, parent) => DomUtils.getElementsByTagName(name, parent);
const xml = (file) => parseDocument(`${file}`, { xmlMode: true });

const READERS = {
  tsv: (files) => Papa.parse(`${files['set.tsv']}`, { delimiter: '\t', fastMode: true, skipEmptyLines: true }).data,
  moses: (files) => linesOf(files['set.ja']).map((line, at) => [line, linesOf(files['set.zh'])[at]]),
  jsonl: (files) =>
    linesOf(files['set.jsonl'])
      .map((line) => JSON.parse(line).translation)
      .map(({ ja, zh }) => [ja, zh]),
  tmx: (files) =>
    elements('tu', xml(files['set.tmx'])).map((unit) =>
      ['ja', 'zh'].map((code) => DomUtils.textContent(DomUtils.getElements({ 'xml:lang': code }, unit, true))),
    ),
  xces(files) {
    const [group] = elements('linkGrp', xml(files['set.ja-zh.xml']));
    const documents = [group.attribs.fromDoc, group.attribs.toDoc].map((name) => xml(files[name]));
    return elements('link', group).map(({ attribs }) =>
      attribs.xtargets.split(';').map((id, side) => DomUtils.textContent(DomUtils.getElementById(id, documents[side]))),
    );
  },
  xlsx: async (files) => (await readXlsxFile(files['set.xlsx']))[0].data.slice(1),
};

const unit = fc.constantFrom(
  '字',
  '𠮷',
  'a b',
  '"',
  "'",
  '<',
  '>',
  '&',
  '&amp;',
  ']]>',
  '\\',
  '=1+1',
  '007',
  'TRUE',
  ',',
);
const text = fc.string({ unit, minLength: 1, maxLength: 3 });

test.each(Object.keys(FORMATS))('%s gives back every text as it was', async (format) => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, text)), async (pairs) => {
      expect(await READERS[format](written(format, pairs))).toEqual(pairs);
    }),
    { numRuns: 20 },
  );
});

test('what XML cannot hold is replaced', () => expect(xmlText('a\0\x1b\uffff<')).toBe('a\ufffd\ufffd\ufffd&lt;'));

test('a spreadsheet is kept from reading _x0041_ as an escape', () => {
  const parts = unzipSync(written('xlsx', [['_x0041_', '字']])['set.xlsx']);
  expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).toContain('>_x005F_x0041_<');
});

test('a full sheet goes on in the next, and a text too long for a cell is refused', async () => {
  const pieces = [];
  const writer = workbookWriter(into(pieces), ['zh'], 3);
  writer.write([['一'], ['二'], ['三']]);
  expect(() => writer.write([['字'.repeat(40_000)]])).toThrow('32,767');
  writer.end();
  expect((await readXlsxFile(Buffer.concat(pieces))).map(({ data }) => data.join(''))).toEqual(['zh一二', 'zh三']);
});

test.each([
  ['[]', 'not development and test sets'],
  ['{"version":1', 'not development and test sets'],
  ['{"version":3}', 'newer release'],
])('%s is refused as frozen sets', (json, cause) => expect(() => parseSets(json)).toThrow(cause));
