import ts from 'typescript';
import { expect, test } from 'vitest';
import { findUnsupported } from './baseline';

const SOURCE = `
  export async function sample(stream: ReadableStream<string>, lines: AsyncIterable<string>, blob: File) {
    for await (const chunk of stream) chunk.trim();
    for await (const line of lines) line.trim();
    await blob.bytes();
    await blob.arrayBuffer();
    AbortSignal.any([]);
    requestIdleCallback(() => {});
    Object.groupBy([], String);
    new Map().keys().toArray();
    const own = { bytes: 1, any: 2 };
    (blob as Partial<Blob>).bytes?.();
    return own.bytes + own.any;
  }`;

test('features past the baseline are found by type, and their namesakes are not', () => {
  const options = { target: ts.ScriptTarget.ESNext, strict: true, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === 'sample.ts' ? SOURCE : ts.sys.readFile(path));
  const findings = findUnsupported(ts.createProgram(['sample.ts'], options, host), (path) => path === 'sample.ts');
  expect(findings.map((finding) => finding.split(' ')[1])).toEqual([
    'ReadableStream.@@asyncIterator',
    'Blob.bytes',
    'AbortSignal.any',
    'Window.requestIdleCallback',
    'Object.groupBy',
    'Iterator.toArray',
  ]);
});
