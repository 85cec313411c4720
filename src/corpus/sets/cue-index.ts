import { addTo } from '../../base/collections';
import type { HeldPair } from '../../formats/training/sets';
import type { Bookmark, CueRange } from '../../model/bookmark';
import { withoutSide } from '../../model/cue-ids';

interface Entry<T> {
  readonly item: T;
  /** Unset, the entry stands under its pair's id, which is what the cues of an export that is read back are called. */
  readonly range?: CueRange & { readonly episode: string };
}

/** The sets' pairs by their cues, in whatever episode and order of languages those turn up. */
export class CueIndex<T> {
  private readonly entries = new Map<string, Entry<T>[]>();

  constructor(items: readonly T[], pairOf: (item: T) => HeldPair) {
    for (const item of items) {
      const { id, bookmark } = pairOf(item);
      if (id) addTo(this.entries, id, { item });
      for (const range of bookmark?.ranges ?? [])
        addTo(this.entries, withoutSide(range.cue), { item, range: { ...range, episode: bookmark!.id } });
    }
  }

  get size(): number {
    return this.entries.size;
  }

  /** Those that share any text of a cue with the bookmark, or have this id. */
  find(bookmark: Bookmark, id = ''): T[] {
    const found = this.entries.get(id)?.map(({ item }) => item) ?? [];
    // Typed text is named by its signature, which many rows may share.
    for (const { cue, from, to } of bookmark.ranges.filter((range) => range.cue[1] === ':')) {
      for (const { item, range } of this.entries.get(withoutSide(cue)) ?? []) {
        const isOtherSide = range?.episode === bookmark.id && range.cue !== cue;
        const overlaps = !range || (!isOtherSide && range.from < to && from < range.to);
        if (overlaps && !found.includes(item)) found.push(item);
      }
    }
    return found;
  }
}
