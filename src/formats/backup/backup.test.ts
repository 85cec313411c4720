import fc from 'fast-check';
import { packTar, unpackTar } from 'modern-tar';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { startsAsBackup, readBackup, writeBackup } from '.';
import { digest } from '../../base/hash';
import { ann, episodeOf } from '../../model/testing';

const archiveOf = async (items) => new Uint8Array(await new Response(writeBackup(items)).arrayBuffer());

async function itemsIn(bytes, items = []) {
  for await (const item of readBackup(new Blob([bytes]))) items.push(item);
  return items;
}

async function itemsWith(text) {
  const bytes = new TextEncoder().encode(text);
  const plain = episodeOf(['你好|再见 = こんにちは', '?甲 = ', '乙 = オツ'], {
    series: text,
    ledger: { abc: 2 },
    pins: [[0, 0]],
  });
  const [first, second, third] = plain.rows;
  const writing = { ...ann, text };
  const rows = [
    { ...first, state: { is: 'confirmed', ...ann, was: first.state }, note: writing },
    { cells: [second.cells[0], [{ correction: writing }]], state: { ...second.state, reason: 'length', handled: ann } },
    {
      ...third,
      cells: [third.cells[1], [{ ...third.cells[0][0], correction: writing }]],
      equivalent: { ...writing, side: 1 },
    },
  ];
  const tracks = [
    plain.tracks[0].map((cue) => ({ ...cue, raw: text, style: text, top: true })),
    plain.tracks[1].map(({ time: _, ...cue }) => ({ ...cue, line: 3 })),
  ];
  return [
    { is: 'settings', settings: [{ key: 'person/ann', value: text, at: 1 }] },
    {
      is: 'episode',
      episode: { ...plain, tracks, rows, others: [rows[0]] },
      files: [{ hash: await digest(bytes), bytes }],
    },
    { is: 'round', part: { round: 'r', key: text, entries: {} } },
  ];
}

const sample = await archiveOf(await itemsWith('text'));

async function rewritten(change) {
  const entries = (await unpackTar(gunzipSync(sample))).map(({ header, data }) => {
    const body = change(header.name, new TextDecoder().decode(data));
    return body !== undefined && { header: { ...header, size: Buffer.byteLength(body) }, body };
  });
  return gzipSync(await packTar(entries.filter(Boolean)));
}

test('a backup gives back all that went in, whatever its text', () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
      const items = await itemsWith(text);
      expect(await itemsIn(await archiveOf(items))).toEqual(items);
    }),
    { numRuns: 30 },
  ));

test('a backup that is cut or has a byte changed anywhere gives nothing', () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 10, max: sample.length - 10 }), fc.boolean(), async (at, isCut) => {
      const items = [];
      await expect(itemsIn(isCut ? sample.slice(0, at) : sample.with(at, ~sample[at]), items)).rejects.toThrow(
        /backup/,
      );
      expect(items).toEqual([]);
    }),
    { numRuns: 60 },
  ));

test.each([
  ['cut short', async () => sample.slice(0, -4)],
  ['altered', () => rewritten((_, text) => text.replace('你好', '您好'))],
  ['altered', () => rewritten((name, text) => (name.startsWith('rounds') ? undefined : text))],
  ['cut short', () => rewritten((name, text) => (name === 'SHA256SUMS' ? undefined : text))],
  ['newer release', () => rewritten((_, text) => text.replace('"version":1', '"version":2'))],
  ['not an Awase backup', async () => gzipSync('some text')],
])('a refusal names its cause: %s', async (cause, make) => {
  await expect(itemsIn(await make())).rejects.toThrow(cause);
});

test('a backup is told by its content, even when cut', async () => {
  const verdicts = [sample, sample.slice(0, 400), gzipSync('text'), ''].map((bytes) =>
    startsAsBackup(Buffer.from(bytes)),
  );
  expect(await Promise.all(verdicts)).toEqual([true, true, false, false]);
});
