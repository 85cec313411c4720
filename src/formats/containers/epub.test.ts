import { expect, test } from 'vitest';
import { unpack, withBooks } from '.';
import { readFile } from '../read';
import { zip } from './testing';

const page = (body) =>
  `<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><head><title/><script src="a.js"/></head><body>${body}</body></html>`;

const BOOK = {
  mimetype: 'application/epub+zip',
  'META-INF/container.xml': '<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>',
  'OPS/book.opf': `<?xml version="1.0"?><opf:package><opf:manifest>
    <opf:item id="a" href="a.xhtml"/><opf:item id="b" href="../Text/%E4%B8%80%20章.xhtml"/><opf:item id="c" href="c.xhtml"/>
    </opf:manifest><opf:spine><opf:itemref idref="b"/><opf:itemref idref="a"/></opf:spine></opf:package>`,
  'OPS/a.xhtml': page('<p>晴れ<span epub:type="pagebreak">12</span>た。</p><div epub:type="footnote">注記</div>'),
  'OPS/c.xhtml': page('<p>使われないページ</p>'),
  'Text/一 章.xhtml': page('<section><header>一章</header><p>雨だ<a epub:type="noteref">1</a>。</p></section>'),
};

async function opened(files, withPages = false) {
  const found = [];
  for await (const file of unpack({ path: 'a.epub', blob: new Blob([zip(files)]) }, undefined, withPages))
    found.push(file);
  return found;
}

async function textsOf({ path, blob }) {
  const content = readFile(path, new Uint8Array(await blob.arrayBuffer()));
  return 'paragraphs' in content && content.paragraphs.flatMap(({ text, furniture }) => (furniture ? [] : text));
}

test('a book is one text, in the order of its spine, even if its fonts are hidden', async () => {
  const found = await opened({ ...BOOK, 'META-INF/encryption.xml': '<encryption/>' });
  expect(found.map(({ path }) => path)).toEqual(['a.epub']);
  expect(await textsOf(found[0])).toEqual(['一章', '雨だ。', '晴れた。']);
});

test('a book as a folder gives the same bytes', async () => {
  const files = Object.entries(BOOK).map(([path, text]) => ({ path: `a.epub/${path}`, blob: new Blob([text]) }));
  const [[folder], [zipped]] = [await withBooks(files), await opened(BOOK)];
  expect(folder.path).toBe('a.epub');
  expect('blob' in folder && (await folder.blob.text())).toBe(await zipped.blob.text());
});

test('its pages can be had singly, for a release that was made from them', async () => {
  expect((await opened(BOOK, true)).map(({ path }) => path)).toContain('a.epub/OPS/a.xhtml');
});

test.each([
  [{ 'META-INF/rights.xml': '<rights/>', 'OPS/a.xhtml': Uint8Array.of(60, 200, 3, 17, 250, 9) }, /DRM/],
  [{ 'OPS/book.opf': BOOK['OPS/book.opf'].replace('a.xhtml', 'gone.xhtml') }, /damaged: OPS\/gone.xhtml/],
])('a book that cannot be read is refused with the cause', async (changes, cause) => {
  expect(await opened({ ...BOOK, ...changes })).toMatchObject([
    { path: 'a.epub', cause: { en: expect.stringMatching(cause) } },
  ]);
});
