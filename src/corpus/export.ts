// A plain export: every pair as it stands, in library order. Checks, duplicates and splits belong to a build.
import { jsonlLine, titleOf, tsvLine, type TextPair } from '../formats/training/lines';
import { workbookWriter } from '../formats/training/workbook';
import type { Sink } from '../formats/training/writer';
import type { Episode } from '../model/episode';
import type { Pair } from '../model/pair';
import { countRows } from '../model/summary';
import type { Score } from '../score';
import { batchOf, orientedPairs, type Batch } from './batch';
import { addLeftOut, nothingLeftOut, type LeftOut, type PairOptions } from './pairs';
import { PERFECT, scoreAhead, type Helpers, type ScoredBatch } from './scores';
import { DEFAULT_TAG, EQUIVALENT_TAG, tagged } from './tags';
import { punctuateBatch } from './text/punctuate';

export interface ExportOptions extends PairOptions {
  readonly languages: Pair<string>;
  readonly format: 'tsv' | 'jsonl' | 'xlsx';
  /** Adds each equivalent translation after its pair, and puts a domain tag on every line. */
  readonly equivalents: boolean;
  readonly punctuate?: boolean;
}

export interface Exported {
  readonly pairs: number;
  readonly checked: number;
  readonly equivalents: number;
  readonly leftOut: LeftOut;
  /** As the editor counts them. Several may lie in one pair, and a row with one side in none. */
  readonly doubtfulRows: number;
  readonly preview: readonly Pair<string>[];
}

const PREVIEW = 5;

interface EpisodeWriter {
  write(pairs: readonly TextPair[], episode: Episode, scores: readonly Score[]): void;
  end?(): void;
}

function writerFor({ format, languages }: ExportOptions, sink: Sink): EpisodeWriter {
  if (format === 'xlsx') {
    const { write, end } = workbookWriter(sink, [...languages, 'episode', 'row']);
    return {
      write: (pairs, episode) => write(pairs.map(({ texts, row }) => [...texts, titleOf(episode), `${row + 1}`])),
      end,
    };
  }
  if (format === 'tsv') return { write: (pairs) => sink(pairs.map(tsvLine).join('')) };
  return {
    write: (pairs, episode, scores) => sink(pairs.map((pair, at) => jsonlLine(pair, episode, scores[at])).join('')),
  };
}

/** Each episode's pairs, with their scores if the format has a place for them. */
export async function* pairsToWrite(
  episodes: AsyncIterable<Episode>,
  options: PairOptions & Pick<ExportOptions, 'format' | 'punctuate'>,
  helpers: Helpers = {},
): AsyncGenerator<ScoredBatch> {
  async function* batches(): AsyncGenerator<Batch> {
    for await (const episode of episodes) yield batchOf(episode, options);
  }
  const finish = async (batch: Batch): Promise<Batch> => (options.punctuate ? punctuateBatch(batch) : batch);
  if (options.format === 'jsonl')
    for await (const scored of scoreAhead(batches(), helpers)) yield { ...scored, batch: await finish(scored.batch) };
  else for await (const batch of batches()) yield { batch: await finish(batch), scores: [] };
}

const withEquivalent = (pair: TextPair): TextPair[] => [
  { ...pair, texts: tagged(pair.texts, DEFAULT_TAG) },
  ...(pair.equivalent ? [{ ...pair, texts: tagged(pair.equivalent, EQUIVALENT_TAG), isEquivalent: true }] : []),
];

export async function exportEpisodes(
  episodes: AsyncIterable<Episode>,
  options: ExportOptions,
  sink: Sink,
  helpers: Helpers = {},
): Promise<Exported> {
  const writer = writerFor(options, sink);
  const leftOut = nothingLeftOut();
  const total = { pairs: 0, checked: 0, equivalents: 0, leftOut, doubtfulRows: 0, preview: [] as Pair<string>[] };
  for await (const { batch: found, scores } of pairsToWrite(episodes, options, helpers)) {
    const episode = found.episode!;
    // JSONL names its languages. Columns have to be in one order.
    const isReversed = options.format !== 'jsonl' && episode.languages[0] !== options.languages[0];
    const pairs = orientedPairs(found.pairs, isReversed);
    const lines = options.equivalents ? pairs.flatMap(withEquivalent) : pairs;
    const ofLines = options.equivalents
      ? scores.flatMap((score, at) => (pairs[at].equivalent ? [score, PERFECT] : score))
      : scores;
    writer.write(lines, episode, ofLines);
    addLeftOut(leftOut, found.leftOut);
    total.doubtfulRows += countRows(episode.rows).doubtful;
    total.pairs += pairs.length;
    total.checked += pairs.filter(({ checked }) => checked).length;
    total.equivalents += pairs.filter(({ equivalent }) => equivalent).length;
    total.preview.push(...lines.slice(0, PREVIEW - total.preview.length).map(({ texts }) => texts));
  }
  writer.end?.();
  return total;
}
