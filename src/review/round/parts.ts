// How a round is laid out in parts. All that concerns an item lies in the parts of its chunk, whose keys share a prefix:
//
//   head                                 outline, name, plan, rules, trashed, name/<person>, group/<person>
//   0007/items                           the lead's items
//   0007/rulings                         the lead's rulings, by place in the chunk
//   0007/written                         the time that signs each accepted text in its rows, by place
//   0007/tasks/<question>                a reviewer's tasks, by key
//   0007/answers/<question>/<person>     one person's answers, by the task's key
import {
  CHUNK,
  type Answer,
  type Item,
  type Outline,
  type RoundPlan,
  type QuestionId,
  type Round,
  type Rules,
  type Ruling,
  type Task,
} from './round';
import { HEAD, newerEntries, type StampedEntries, type RoundPart } from './stamped';

export interface AnswerSheet {
  readonly by: string;
  readonly answers: StampedEntries<Answer>;
}

export interface Chunk {
  readonly number: number;
  items: readonly Item[];
  rulings: StampedEntries<Ruling>;
  written: StampedEntries<number>;
  readonly tasks: Partial<Record<QuestionId, StampedEntries<Task>>>;
  readonly sheets: Partial<Record<QuestionId, AnswerSheet[]>>;
}

/** The key of one of a chunk's parts, or with fewer names the prefix of several. */
export const partKey = (chunk: number, ...names: string[]): string =>
  `${String(chunk).padStart(4, '0')}/${names.join('/')}`;

/** Everyone who has answered, given the keys of a round's parts. */
export const peopleIn = (keys: readonly string[]): string[] => [
  ...new Set(keys.flatMap((key) => key.split('/')[3] ?? [])),
];

/** `identify` gives the id that a person goes by, so that answers from two browsers make one sheet. */
export function chunkOf(number: number, parts: readonly RoundPart[], identify = (id: string): string => id): Chunk {
  const chunk: Chunk = { number, items: [], rulings: {}, written: {}, tasks: {}, sheets: {} };
  for (const { key, entries } of parts) {
    const [, kind, question, by] = key.split('/') as [string, string, QuestionId, string];
    if (kind === 'items') chunk.items = entries.items[1] as Item[];
    if (kind === 'rulings') chunk.rulings = entries as StampedEntries<Ruling>;
    if (kind === 'written') chunk.written = entries as StampedEntries<number>;
    if (kind === 'tasks') chunk.tasks[question] = entries as StampedEntries<Task>;
    if (kind === 'answers') {
      const sheets = (chunk.sheets[question] ??= []);
      const at = sheets.findIndex((sheet) => sheet.by === identify(by));
      const answers = at < 0 ? entries : { ...sheets[at].answers, ...newerEntries(sheets[at].answers, entries) };
      sheets[at < 0 ? sheets.length : at] = { by: identify(by), answers: answers as StampedEntries<Answer> };
    }
  }
  return chunk;
}

export const itemParts = (round: string, items: readonly Item[]): RoundPart[] =>
  Array.from({ length: Math.ceil(items.length / CHUNK) }, (_, chunk) => ({
    round,
    key: partKey(chunk, 'items'),
    entries: { items: [0, items.slice(chunk * CHUNK, (chunk + 1) * CHUNK)] },
  }));

export interface Head {
  readonly outline: Outline;
  readonly name: string;
  readonly plan?: RoundPlan;
  readonly rules?: Rules;
  readonly trashed?: boolean;
  readonly [person: `${'name' | 'group'}/${string}`]: string;
}

export const headPart = (round: string, at: number, fields: Partial<Head>): RoundPart => ({
  round,
  key: HEAD,
  entries: Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, [at, value]])),
});

export function roundOf({ round: id, entries }: RoundPart): Round {
  const fields = Object.entries(entries).map(([name, [, value]]) => [name, value] as [string, string]);
  const byPerson = (prefix: string): Map<string, string> =>
    new Map(
      fields.flatMap(([name, value]) => (name.startsWith(prefix) && value ? [[name.slice(prefix.length), value]] : [])),
    );
  const { outline, name, plan, rules = { needs: {} }, trashed = false } = Object.fromEntries(fields) as unknown as Head;
  return { ...outline, id, name, plan, rules, trashed, names: byPerson('name/'), groups: byPerson('group/') };
}
