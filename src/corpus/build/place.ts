// The last pass: each batch's pairs, with the files that they go to.
import { groupBy } from '../../base/collections';
import type { Details } from '../../formats/training/documents';
import type { Scored } from '../../formats/training/records';
import type { SetName } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import { idOfCues } from '../../model/pair-id';
import { originOf } from '../sets/by-text';
import type { Member } from '../sets/members';
import type { Assigned, Assignment } from './assign';
import { episodeIdOf, loadEach, type BatchTexts, type SpilledBatch } from './spill';

export interface PlacedPair<Text = string> extends Partial<Scored> {
  /** Only where it is written, as the score is. */
  readonly id?: string;
  readonly texts: Pair<Text>;
  readonly row: number;
  /** Unset, it is in the document form alone. */
  readonly set?: SetName;
  readonly isEquivalent?: boolean;
  /** Of a development or test pair: its place in its set, and where it was drawn from. */
  readonly held?: Pick<Member, 'index' | 'series' | 'episode' | 'row'>;
  readonly document?: Omit<Details, 'speaker'> & { readonly set: SetName; readonly speaker?: Text };
}

export interface PlacedBatch<Text = string> {
  readonly series: string;
  readonly episode: string;
  readonly pairs: readonly PlacedPair<Text>[];
}

/** One that was frozen without an id, and whose cues are no longer one pair, goes by its text. */
const idOfMember = ({ id, texts }: Member): string => id ?? idOfCues(texts.map((cue) => ({ language: '', cue })));

const placeMember = ({ texts, set, index, series, episode, row }: Member, id?: string): PlacedPair => ({
  id,
  texts,
  row,
  set,
  held: { index, series, episode, row },
});

const UNWRITTEN: Partial<Scored> = {};

function placePairs(
  batch: SpilledBatch,
  { textsAt, extrasAt, idAt }: BatchTexts,
  assignment: Assignment,
  withIds: boolean,
): PlacedPair[] {
  // The rest of a held-out episode is context for its members, if all of them are in one set. A table's is none.
  const sets = new Set([...assignment.members.values()].map(({ set }) => set));
  const contextSet = sets.size === 1 && !batch.head.isTable ? [...sets][0] : undefined;
  const pairs: PlacedPair[] = [];
  for (let at = 0; at < batch.size; at++) {
    const fate = assignment.fateAt(at);
    const row = batch.rows[at];
    const id = withIds ? idAt(at) : undefined;
    const { score, reason } = withIds ? batch.scoredAt(at) : UNWRITTEN;
    const isEquivalent = batch.has(at, 'equivalent') || undefined;
    const details = isEquivalent ? undefined : extrasAt(at).details;
    if (fate === 'member') {
      const member = assignment.members.get(at)!;
      pairs.push({
        ...placeMember(member, id && (member.id ?? id)),
        row,
        score,
        reason,
        document: details && { ...details, set: member.set },
      });
    } else if (fate === 'train') {
      const set = assignment.isDuplicate(at) ? undefined : fate;
      const document = details && { ...details, set: fate };
      if (set || document) pairs.push({ id, texts: textsAt(at), row, score, reason, set, isEquivalent, document });
    } else if (details && contextSet && (fate === 'heldEpisodes' || fate === 'heldSeries')) {
      pairs.push({ id, texts: textsAt(at), row, score, reason, document: { ...details, set: contextSet } });
    }
  }
  return pairs;
}

/** A frozen pair that the corpus no longer has goes with its episode's batch, or in one of its own at the end. */
export async function* placeBatches(
  { byBatch, absent }: Assigned,
  withIds: boolean,
  scoreAbsent: (member: Member) => Scored,
): AsyncGenerator<[PlacedBatch, SpilledBatch?, BatchTexts?]> {
  const placeAbsent = (member: Member): PlacedPair =>
    withIds ? { ...placeMember(member, idOfMember(member)), ...scoreAbsent(member) } : placeMember(member);
  const batches = [...byBatch.keys()];
  const byId = new Map(batches.map((batch) => [episodeIdOf(batch), batch]));
  const byTitle = groupBy(batches, ({ head }) => head.episode);
  function batchOf(member: Member): SpilledBatch | undefined {
    // A table's parts all have its title.
    const parts = byTitle.get(member.episode) ?? [];
    return byId.get(originOf(member)) ?? parts.find(({ rows }) => member.row <= (rows.at(-1) ?? -1)) ?? parts.at(-1);
  }
  const waiting = groupBy(absent, batchOf);
  for await (const [batch, texts] of loadEach(batches)) {
    const { series, episode } = batch.head;
    const pairs = placePairs(batch, texts, byBatch.get(batch)!, withIds);
    yield [{ series, episode, pairs: pairs.concat((waiting.get(batch) ?? []).map(placeAbsent)) }, batch, texts];
  }
  for (const [episode, members] of groupBy(waiting.get(undefined) ?? [], (member) => member.episode))
    yield [{ series: members[0].series, episode, pairs: members.map(placeAbsent) }];
}
