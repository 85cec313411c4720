import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unpack } from '../formats/containers';
import { chosenEncoding, encodingOption } from './encoding';

const parse = (...texts) => texts.reduce((earlier, text) => encodingOption().parseArg(text, earlier), []);

test('a choice reaches into archives, spares UTF-8, and yields to one that names the file', async () => {
  const choices = parse('.ja.srt=sjis', 'latin1');
  const legacy = Buffer.from('café noir', 'latin1');
  const blob = new Blob([zipSync({ 'a.fr.srt': legacy, 'a.ja.srt': legacy, 'a.zh.srt': Buffer.from('你好') })]);
  const encodings = [];
  for await (const file of unpack({ path: 'a.zip', blob, chooseEncoding: (file) => chosenEncoding(choices, file) }))
    encodings.push(file.encoding);
  expect(encodings).toEqual(['windows-1252', 'shift_jis', undefined]);
});

test('an unknown encoding is refused', () => expect(() => parse('klingon')).toThrow(/gb18030/));
