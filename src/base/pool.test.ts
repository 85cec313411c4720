import { expect, test } from 'vitest';
import { Problem } from './errors';
import { inOrder, perform, Pool, shared } from './pool';

const REFUSAL = { en: 'No.', zh: '不行。', ja: 'だめです。' };

const tasks = {
  slowly: (value, delay) => new Promise((resolve) => setTimeout(resolve, delay, value)),
  refuse() {
    throw new Problem(REFUSAL);
  },
};

function poolOf(count) {
  const started = [];
  const start = (crash) => {
    const thread = {
      crash,
      stopped: false,
      perform: perform.bind(undefined, tasks),
      stop: () => (thread.stopped = true),
    };
    started.push(thread);
    return thread;
  };
  return { pool: new Pool(async () => tasks, { count, start }), started };
}

test('no thread starts until the work is spread, and then no more than there are', async () => {
  const { pool, started } = poolOf(3);
  await pool.run('slowly', 1, 0);
  expect(started).toHaveLength(0);
  pool.spread();
  const items = Array.from({ length: 40 }, (_, at) => at);
  const results = [];
  for await (const result of inOrder(pool, items, (at) => pool.run('slowly', at, (at * 7) % 5))) results.push(result);
  expect(results).toEqual(items);
  expect(started).toHaveLength(3);
});

test('a failure keeps its words, and a crash costs only its thread’s tasks', async () => {
  const { pool, started } = poolOf(1);
  pool.spread();
  await expect(pool.run('refuse')).rejects.toMatchObject({ localized: REFUSAL });
  await new Promise((resolve) => setTimeout(resolve));
  const runs = Promise.allSettled([1, 2, 3].map((value) => pool.run('slowly', value, 5)));
  started[0].crash(new Error('Out of memory'));
  expect((await runs).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
});

test('cancelling ends the threads, and the pool works again afterwards', async () => {
  const { pool, started } = poolOf(2);
  const job = new AbortController();
  pool.spread();
  pool.obey(job.signal);
  const runs = Promise.allSettled(Array.from({ length: 9 }, () => pool.run('slowly', 0, 20)));
  job.abort();
  expect(new Set((await runs).map(({ status }) => status))).toEqual(new Set(['rejected']));
  expect(started.map(({ stopped }) => stopped)).toEqual([true, true]);
  pool.obey(new AbortController().signal);
  expect(await pool.run('slowly', 'again', 0)).toBe('again');
});

test('a shared argument is copied to a thread only when it has changed', async () => {
  const [own, sent] = [{ nameOf: ({ name }) => name }, []];
  const start = () => ({
    perform: (name, given) => (sent.push(JSON.stringify(given)), perform(own, name, structuredClone(given))),
  });
  const pool = new Pool(async () => own, { count: 1, start });
  pool.spread();
  const [a, b] = [shared({ name: 'first' }), shared({ name: 'second' })];
  const names = await Promise.all([a, a, b, b, a].map((value) => pool.run('nameOf', value)));
  expect(names).toEqual(['first', 'first', 'second', 'second', 'first']);
  expect(sent.map((text) => text.includes('name'))).toEqual([true, false, true, false, true]);
});
