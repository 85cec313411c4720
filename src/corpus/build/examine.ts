// All that a build can know of a batch by itself. It is the same at any threshold and with any checks on, so a library
// keeps it from one build to the next.
import { shared } from '../../base/pool';
import { titleOf, type TextPair } from '../../formats/training/lines';
import { packBookmark } from '../../model/bookmark';
import { equivalentId } from '../../model/pair-id';
import { joinSides, workAhead } from '../ahead';
import { bookmarkOf, isEpisode, isTable, type Batch } from '../batch';
import type { EpisodeSize } from '../quality';
import { contextsIn, type Helpers } from '../scores';
import { listRejectedRows } from '../sets/rejected';
import type { Settings } from '../settings';
import { seamsOfPair } from '../text/punctuate';
import { detailsOf, idOf, isRawSpeech, textsWithoutWraps, uncorrectedForms } from '../trace';
import { FLAGS, newColumns } from './columns';
import { examineTasks, type ExaminedTexts, type TextsToExamine } from './examine-texts';
import type { BatchHead, Extras } from './spill';

/** The settings that bear on it. */
export function basisOf({ unit, doubtful, songs, normalise, punctuate, rules, tags, documents, ids }: Settings) {
  return { unit, doubtful, songs, normalise, punctuate, rules, equivalents: !!tags, documents, ids };
}
type Basis = ReturnType<typeof basisOf>;

export interface Examined
  extends
    Omit<ExaminedTexts, 'earlier'>,
    Pick<Batch, 'languages' | 'name' | 'leftOut'>,
    Omit<EpisodeSize, 'id' | 'series'> {
  readonly head: BatchHead;
  /** Its rows were paired by a table, and not by the aligner. */
  readonly isTable: boolean;
  /** Three lines a pair: its extras as JSON, its id and its bookmark. Most tables have none. */
  readonly notes: string;
}

/** One of a batch's pairs, or a reviewer's rewriting of it. */
interface Entry extends TextPair {
  /** The pair's place in the batch, where that is not its own. */
  readonly position?: number;
}

/** A rewriting needs no checks. It is known as its pair's too, and is held out with it. */
const withEquivalents = (pairs: readonly TextPair[]): Entry[] =>
  pairs.flatMap((pair, position) => [
    { ...pair, position },
    ...(pair.equivalent ? [{ ...pair, position, texts: pair.equivalent, checked: true, isEquivalent: true }] : []),
  ]);

const flagsOf = (batch: Batch, pair: Entry, { songs }: Basis): number =>
  (pair.isEquivalent ? FLAGS.equivalent : 0) |
  (pair.equivalent ? FLAGS.hasEquivalent : 0) |
  (pair.checked ? FLAGS.checked : 0) |
  (!pair.kind && isRawSpeech(batch, pair) ? FLAGS.rawSpeech : 0) |
  (pair.kind === 'lyric' && !songs ? FLAGS.leftOut : 0);

async function prepare(batch: Batch, pairs: readonly Entry[], basis: Basis): Promise<TextsToExamine> {
  const { normalise, rules, ids } = basis;
  const columns = newColumns(pairs.length);
  pairs.forEach((pair, at) => {
    columns.rows[at] = pair.row;
    columns.flags[at] = flagsOf(batch, pair, basis);
  });
  const sides = joinSides(pairs.map(({ texts }) => texts));
  const unwrapped =
    batch.episode && normalise ? joinSides(pairs.map((pair) => textsWithoutWraps(batch, pair))) : undefined;
  const contexts = ids ? await contextsIn(batch, pairs) : undefined;
  return { languages: batch.languages, normalise, rules, ids, sides, unwrapped, columns, contexts };
}

/** Also flags the pairs that were corrected. A table's addresses are made from its rows' numbers. */
function writeNotes(batch: Batch, pairs: readonly Entry[], { columns, earlier }: ExaminedTexts, basis: Basis): string {
  const lines: string[] = [];
  pairs.forEach((pair, at) => {
    const [before, uncorrected] = [earlier.get(at), uncorrectedForms(batch, pair)];
    if (uncorrected.length && !pair.isEquivalent) columns.flags[at] |= FLAGS.corrected;
    const hasForms = before || pair.parts || uncorrected.length;
    const forms = hasForms ? [...(before ? [before] : []), ...(pair.parts ?? []), ...uncorrected] : undefined;
    const details = basis.documents ? detailsOf(batch, pair, pair.position ?? at) : undefined;
    const seams = basis.punctuate ? seamsOfPair(batch, pair) : undefined;
    if (forms ?? details ?? seams) lines[3 * at] = JSON.stringify({ forms, details, seams } satisfies Extras);
    if (!batch.episode) return;
    lines[3 * at + 1] = pair.isEquivalent ? equivalentId(idOf(batch, pair)) : idOf(batch, pair);
    lines[3 * at + 2] = packBookmark(bookmarkOf(batch, pair)!);
  });
  return lines.join('\n');
}

type Facts = Omit<Examined, keyof ExaminedTexts | 'notes'>;

function factsOf(batch: Batch): Facts {
  const { id, series, name, sources, languages, part, episode, leftOut } = batch;
  const rejected = listRejectedRows(batch);
  const head = { id, series, sources, episode: titleOf(batch), isTable: !isEpisode(batch), part, rejected };
  const size = episode?.rows.length ?? batch.pairs.length;
  return { head, name, languages, leftOut, madeWith: episode?.madeWith, size, isTable: isTable(batch) };
}

/** Made apart, so that most tables' pairs are not kept in memory while a thread works. */
const completing =
  (facts: Facts, notesOf?: (found: ExaminedTexts) => string) =>
  (found: ExaminedTexts): Examined => {
    const { earlier: _, ...rest } = found;
    return { ...facts, ...rest, notes: notesOf?.(found) ?? '' };
  };

export const isExamined = (batch: Batch | Examined): batch is Examined => 'columns' in batch;

/** Those that have been examined already pass through. */
export function examineAhead(
  batches: AsyncIterable<Batch | Examined>,
  settings: Settings,
  { threads, teacher }: Helpers,
  onRead?: (head: BatchHead, batch: Batch) => Promise<void>,
): AsyncGenerator<Examined> {
  const basis = basisOf(settings);
  return workAhead(examineTasks, batches, threads, async (batch, poolFor) => {
    if (isExamined(batch)) return batch;
    const facts = factsOf(batch);
    await onRead?.(facts.head, batch);
    const pairs = basis.equivalents ? withEquivalents(batch.pairs) : batch.pairs;
    const hasNotes = batch.episode || basis.rules.length || basis.documents;
    const complete = completing(facts, hasNotes ? (found) => writeNotes(batch, pairs, found, basis) : undefined);
    return poolFor(pairs.length)
      .run('examineTexts', await prepare(batch, pairs, basis), shared(await teacher?.given(batch.languages)))
      .then(complete);
  });
}
