import { expect, test, vi } from 'vitest';
import { readAhead, readChunks } from './streams';

test('gives every chunk, and then the stream’s error', async () => {
  const chunks = [0, 1, 2];
  const stream = new ReadableStream(
    {
      pull: (controller) => (chunks.length ? controller.enqueue(chunks.shift()) : controller.error(new Error('cut'))),
    },
    { highWaterMark: 0 },
  );
  const read = [];
  const readAll = async () => {
    for await (const chunk of readChunks(stream)) read.push(chunk);
  };
  await expect(readAll()).rejects.toThrow('cut');
  expect(read).toEqual([0, 1, 2]);
});

test('cancels a stream that is left early', async () => {
  const cancel = vi.fn();
  const endless = new ReadableStream({ pull: (controller) => controller.enqueue(1), cancel });
  for await (const chunk of readChunks(endless)) if (chunk) break;
  expect(cancel).toHaveBeenCalledOnce();
});

test('reads one item ahead, and throws a failure in its turn', async () => {
  const events = [];
  async function* items() {
    for (const item of [1, 2]) yield events.push(`made ${item}`) && item;
    throw new Error('cut');
  }
  const readAll = async () => {
    for await (const item of readAhead(items())) {
      await new Promise((resolve) => setTimeout(resolve));
      events.push(`used ${item}`);
    }
  };
  await expect(readAll()).rejects.toThrow('cut');
  expect(events).toEqual(['made 1', 'made 2', 'used 1', 'used 2']);
});
