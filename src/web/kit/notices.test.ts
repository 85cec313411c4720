import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { notify, notifyBatch, useNotices } from './notices';

const saying = (text) => ({ en: text, zh: text, ja: text });
const shown = () => useNotices.getState().map(({ message }) => message.en);

beforeEach(() => {
  vi.useFakeTimers();
  useNotices.setState([], true);
});
afterEach(() => vi.useRealTimers());

test('errors are neither pushed out nor timed out', () => {
  for (const text of 'abcd') notify(saying(text), { tone: 'error' });
  for (const text of '1234') notify(saying(text));
  expect(shown()).toEqual([...'abcd234']);
  vi.runAllTimers();
  expect(shown()).toEqual([...'abcd']);
});

test('a batch is one notice with its failures first, and a second batch does not replace it', () => {
  const batch = (bad) => ['a', 'b', 'c'].map((name) => ({ name, message: saying(''), failed: name === bad }));
  notifyBatch(batch('c'));
  notifyBatch(batch('b'));
  expect(useNotices.getState().map(({ files }) => files.map(({ name }) => name).join(''))).toEqual(['cab', 'bac']);
});
