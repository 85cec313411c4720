// How the journal is stored. An entry has a head, and a part for each of its episodes. A history lists only keys, so an
// edit rewrites no other edit, and an episode is opened with its own parts alone. An entry lasts while a history holds it.
import { invertChange, selectRow, type Change, type Patch, type Turn } from '../../model/change';
import {
  awaiting,
  moved,
  NO_HISTORY,
  type Direction,
  type Entry,
  type History,
  type Recorded,
  type Step,
} from '../../model/history';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';

export interface Head extends Entry {
  readonly ids: Set<string>;
  /** The languages of the episodes whose files it reads again. */
  readonly rereads: Record<string, Pair<string>>;
  readonly settings: Record<string, Turn<unknown>>;
  /** The size of its largest part. */
  size: number;
  /** How many histories hold it. */
  holders: number;
}

/** As it was done. One episode may be undone without the others, when they were in the trash, say. */
export interface Part extends Recorded {
  readonly isUndone: boolean;
}

interface Held {
  readonly key: string;
  readonly size: number;
}

/** In characters. Edits of whole episodes shorten a history. */
const MOST_STORED = 16_000_000;
/** Each `input` is a copy of its episode, and re-aligning makes one for a whole library at a time. */
const MOST_INPUTS = 10;

const headKey = (key: string): string => `entry/${key}`;
const partKey = (id: string, key = ''): string => `part/${id}/${key}`;
/** A part's `input` is large, and stays out of the page. */
const inputKey = (id: string, key = ''): string => `input/${id}/${key}`;
const scopeKey = (scope: string): string => `scope/${scope}`;
/** By an episode's id, or its slot in the trash. */
export const historyKey = (id: string): string => `episode/${id}`;

/** A damaged record costs its undo steps and no more. */
function parse<T>(json: string | undefined): T | undefined {
  try {
    return json === undefined ? undefined : (JSON.parse(json) ?? undefined);
  } catch {
    return undefined;
  }
}

async function readHeld(library: Library, name: string): Promise<History<Held>> {
  const history = parse<History<Held>>(await library.histories.get(name));
  return Array.isArray(history?.done) && Array.isArray(history.undone) ? history : NO_HISTORY;
}

function parseHead(json: string | undefined): Head | undefined {
  const head = parse<Head>(json);
  return head && { ...head, ids: new Set(head.ids) };
}

export const readHead = async (library: Library, key: string): Promise<Head | undefined> =>
  parseHead(await library.histories.get(headKey(key)));

export async function readHistory(library: Library, id: string): Promise<History> {
  const [held, texts] = await Promise.all([readHeld(library, historyKey(id)), library.histories.values(partKey(id))]);
  const parts = new Map(texts.map((text) => parse<Part>(text)).map((part) => [part?.key, part]));
  const partsOf = (items: readonly Held[]): Part[] => items.flatMap(({ key }) => parts.get(key) ?? []);
  return { done: partsOf(held.done), undone: partsOf(held.undone) };
}

const keysIn = async (library: Library, scope: string, is: Direction): Promise<string[]> =>
  awaiting(await readHeld(library, scopeKey(scope)), is).map(({ key }) => key);

/** The entries that a screen can undo or redo, the next one last. */
export async function entriesIn(library: Library, scope: string, is: Direction): Promise<Head[]> {
  const texts = await library.histories.getMany((await keysIn(library, scope, is)).map(headKey));
  return texts.flatMap((text) => parseHead(text) ?? []);
}

export async function latestEntry(library: Library, scope: string, is: Direction): Promise<Head | undefined> {
  for (const key of (await keysIn(library, scope, is)).reverse()) {
    const head = await readHead(library, key);
    if (head) return head;
  }
  return undefined;
}

function trimmed({ done, undone }: History<Held>): History<Held> {
  let stored = 0;
  const lastTooOld = done.findLastIndex(({ size }) => (stored += size) - size > MOST_STORED);
  return { done: done.slice(lastTooOld + 1), undone };
}

/** Outside the editor, an edit selects the first row that it changes. */
function changeOf({ label }: Entry, patch: Patch & Partial<Change>): Change {
  const { splices, others, fields, input, cues } = patch;
  const first = selectRow(splices[0]?.at ?? 0);
  return { label, selection: patch.selection ?? { before: first, after: first }, splices, others, fields, input, cues };
}

/** The journal within one transaction. Heads and screens' histories are written once, by `close`. */
export class Journal {
  private readonly heads = new Map<string, Head>();
  private readonly turns: { head: Head; is: Step['is']; hasFitted: boolean }[] = [];

  constructor(private readonly library: Library) {}

  async find(key: string): Promise<Head | undefined> {
    const head = this.heads.get(key) ?? (await readHead(this.library, key));
    if (head) this.heads.set(key, head);
    return head;
  }

  private async headOf({ key, label, scope, item }: Entry): Promise<Head> {
    const blank = { ids: new Set<string>(), rereads: {}, settings: {}, size: 0, holders: 0 };
    const head = (await this.find(key)) ?? { key, label, scope, item, ...blank };
    this.heads.set(key, head);
    return head;
  }

  async part(id: string, key: string): Promise<Part | undefined> {
    const part = parse<Part>(await this.library.histories.get(partKey(id, key)));
    if (!part?.input) return part;
    return { ...part, input: parse(await this.library.histories.get(inputKey(id, key))) ?? part.input };
  }

  /** Notes that an entry moves in its screen's history, which it leaves if nothing of it has fitted. */
  async turn(entry: Entry, is: Step['is'], hasFitted = true): Promise<Head> {
    const head = await this.headOf(entry);
    const last = this.turns.at(-1);
    if (last?.head === head && last.is === is) last.hasFitted ||= hasFitted;
    else this.turns.push({ head, is, hasFitted });
    return head;
  }

  /** Records the patch that has just been applied to an episode. */
  async record(entry: Entry, is: Step['is'], id: string, languages: Pair<string>, patch: Patch): Promise<void> {
    const head = await this.turn(entry, is);
    const change = changeOf(head, patch);
    const size = await this.putPart(head, id, languages, is === 'undo' ? invertChange(change) : change, is === 'undo');
    await this.update(historyKey(id), (history) => moved(history, is, head.key, { key: head.key, size }));
  }

  /** Takes an entry that no longer fits an episode out of its history. */
  skip(key: string, is: Step['is'], id: string): Promise<void> {
    return this.update(historyKey(id), (history) => moved(history, is, key));
  }

  /** Stores patches that were applied, or undone, before there was a journal. `hold` then puts them in a history. */
  async adopt(
    entry: Entry,
    patches: Iterable<[string, Patch]>,
    languages?: Pair<string>,
    isUndone = false,
  ): Promise<void> {
    const head = await this.headOf(entry);
    for (const [id, patch] of patches) await this.putPart(head, id, languages, changeOf(head, patch), isUndone);
  }

  /** Puts entries beneath those that the history of an episode or a screen has. */
  async hold(owner: { id: string } | { scope: string }, keys: History<string>): Promise<void> {
    const name = 'id' in owner ? historyKey(owner.id) : scopeKey(owner.scope);
    const held = (some: readonly string[]): Held[] =>
      some.map((key) => ({ key, size: this.heads.get(key)?.size ?? 0 }));
    await this.update(name, ({ done, undone }) => ({
      done: [...held(keys.done), ...done],
      undone: [...held(keys.undone), ...undone],
    }));
  }

  /** For a slot of the trash that is emptied. */
  forgetHistory(slot: string): Promise<void> {
    return this.update(historyKey(slot), () => NO_HISTORY);
  }

  /** For an episode of which no copy is left. */
  async forgetEpisode(id: string): Promise<void> {
    const { histories } = this.library;
    const keys = await Promise.all([histories.keys(partKey(id)), histories.keys(inputKey(id))]);
    await Promise.all(keys.flat().map((key) => histories.delete(key)));
  }

  /** Their entries stay in their episodes' histories. */
  async forgetScopes(prefix: string): Promise<void> {
    for (const name of await this.library.histories.keys(scopeKey(prefix))) await this.update(name, () => NO_HISTORY);
  }

  async close(): Promise<void> {
    const { histories } = this.library;
    for (const { head, is, hasFitted } of this.turns) {
      const { key, scope, size } = head;
      if (scope === undefined) continue;
      await this.update(scopeKey(scope), (history) =>
        is === 'do' || awaiting(history, is).some((held) => held.key === key)
          ? moved(history, is, key, hasFitted ? { key, size } : undefined)
          : history,
      );
    }
    await Promise.all(
      [...this.heads].flatMap(([key, head]) => {
        const ids = [...head.ids];
        if (head.holders > 0) return histories.put(headKey(key), JSON.stringify({ ...head, ids }));
        const parts = ids.flatMap((id) => [partKey(id, key), inputKey(id, key)]);
        return [headKey(key), ...parts].map((name) => histories.delete(name));
      }),
    );
  }

  private async putPart(
    head: Head,
    id: string,
    languages: Pair<string> | undefined,
    change: Change,
    isUndone: boolean,
  ): Promise<number> {
    const { key } = head;
    const input = change.input && JSON.stringify(change.input);
    const part = JSON.stringify({
      ...change,
      input: change.input && { before: {}, after: {} },
      key,
      isUndone,
    } satisfies Part);
    const size = input ? Math.max(input.length, MOST_STORED / MOST_INPUTS + 1) : part.length;
    head.ids.add(id);
    head.size = Math.max(head.size, size);
    if (input && languages) head.rereads[languages.join()] = languages;
    const { histories } = this.library;
    await Promise.all([histories.put(partKey(id, key), part), input && histories.put(inputKey(id, key), input)]);
    return size;
  }

  private async update(name: string, change: (history: History<Held>) => History<Held>): Promise<void> {
    const before = await readHeld(this.library, name);
    const after = trimmed(change(before));
    const [was, is] = [before, after].map(({ done, undone }) => new Set([...done, ...undone].map(({ key }) => key)));
    await (is.size ? this.library.histories.put(name, JSON.stringify(after)) : this.library.histories.delete(name));
    const changed = [...was, ...is].filter((key) => was.has(key) !== is.has(key));
    const heads = await Promise.all(changed.map((key) => this.find(key)));
    for (const head of heads) if (head) head.holders += is.has(head.key) ? 1 : -1;
  }
}

export const withJournal = <Result>(library: Library, work: (journal: Journal) => Promise<Result>): Promise<Result> =>
  library.transaction(async () => {
    const journal = new Journal(library);
    const result = await work(journal);
    await journal.close();
    return result;
  });
