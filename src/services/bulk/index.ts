// One action on many pairs, in any number of episodes.
import type { OnProgress } from '../../base/progress';
import { replaceAll, type Search } from '../../editing/correct';
import { confirm, doubt, drop } from '../../editing/decide';
import { stateOf, type EditorState, type EditResult } from '../../editing/edit';
import { labels } from '../../editing/messages';
import type { Episode } from '../../model/episode';
import { BULK, newEntry, type Entry } from '../../model/history';
import { bySide, type Pair } from '../../model/pair';
import { isPaired, type Row, type Signature } from '../../model/row';
import { cellText } from '../../model/text';
import { joinTexts } from '../../sentences';
import { storeEdits } from '../journal/write';
import type { Library } from '../library';
import { locatePairs, type ListedPair, type Located } from './locate';
import { wordingOf } from './wording';

export type Action =
  | { readonly is: 'confirm' | 'drop' | 'doubt' }
  | { readonly is: 'replace'; readonly search: Search; readonly put: string };

export interface BulkRequest {
  readonly pairs: readonly ListedPair[];
  readonly action: Action;
  readonly signature: Signature;
  /** The order of the sides in a preview. */
  readonly languages: Pair<string>;
}

export interface Example {
  readonly texts: Pair<string>;
  readonly after: Pair<string>;
  readonly count: number;
}

export interface Outcome {
  /** The pairs that change, and the episodes that they are in. */
  readonly pairs: number;
  readonly episodes: number;
  /** Each wording once, the commonest first. */
  readonly examples: readonly Example[];
}

/** A dispute gets no verdict without a look of its own, and a row with one side is no pair to vouch for. */
function edit(state: EditorState, action: Action, located: readonly Located[]): EditResult {
  const { rows } = state.episode;
  const indexes = [...new Set(located.flatMap((pair) => pair.rows))];
  if (action.is === 'replace') return replaceAll(state, action.search, action.put, indexes);
  const judged = indexes.filter((at) => !rows[at].state.disputed && (action.is !== 'confirm' || isPaired(rows[at])));
  return { confirm, drop, doubt }[action.is](state, judged);
}

function textsOf(episode: Episode, rows: readonly Row[], languages: Pair<string>): Pair<string> {
  const columns = episode.languages[0] === languages[0] ? [0, 1] : [1, 0];
  return bySide((side) => joinTexts(rows.map(({ cells }) => cellText(episode.tracks, cells[columns[side]]))));
}

/** Otherwise the action would fall on text that the person has not seen, such as a row merged with it since. */
function readsAsListed(episode: Episode, { pair, rows }: Located, languages: Pair<string>): boolean {
  const now = rows.map((index) => episode.rows[index]);
  return wordingOf({ texts: textsOf(episode, now, languages) }) === wordingOf(pair);
}

async function run(
  library: Library,
  { pairs, action, signature, languages }: BulkRequest,
  store: (episode: Episode, change: EditResult) => unknown,
  onProgress?: OnProgress,
): Promise<Outcome> {
  const examples = new Map<string, Example>();
  const changed = { pairs: 0, episodes: 0 };
  async function visit(episode: Episode, found: readonly Located[]): Promise<void> {
    const located = found.filter((one) => readsAsListed(episode, one, languages));
    const change = edit(stateOf(episode, signature), action, located);
    if ('refused' in change) return;
    await store(episode, change);
    changed.episodes++;
    const successors = new Map(
      change.splices.flatMap(({ at, before, after }) => before.map((_, nth) => [at + nth, after.slice(nth, nth + 1)])),
    );
    for (const { rows } of located) {
      if (!rows.some((index) => successors.has(index))) continue;
      const before = rows.map((index) => episode.rows[index]);
      const next = rows.flatMap((index) => successors.get(index) ?? episode.rows[index]);
      const [texts, after] = [before, next].map((some) => textsOf(episode, some, languages));
      const key = texts.join('\t');
      examples.set(key, { texts, after, count: (examples.get(key)?.count ?? 0) + 1 });
      changed.pairs++;
    }
  }
  await locatePairs(library, pairs, visit, onProgress);
  return { ...changed, examples: [...examples.values()].sort((a, b) => b.count - a.count) };
}

/** What `applyBulk` would do. Nothing is stored. */
export const previewBulk = (library: Library, request: BulkRequest, onProgress?: OnProgress): Promise<Outcome> =>
  run(library, request, () => {}, onProgress);

/** All of it or none. Pairs that no longer read as they were listed are left alone. */
export const applyBulk = (
  library: Library,
  request: BulkRequest,
  onProgress?: OnProgress,
  entry: Entry = newEntry(labels[request.action.is], BULK),
): Promise<Outcome> =>
  storeEdits(library, (writer) =>
    run(library, request, (episode, change) => writer.edit(episode, change, entry), onProgress),
  );
