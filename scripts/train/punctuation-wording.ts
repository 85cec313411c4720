// Fits what words say of punctuation: `npx tsx scripts/train/punctuation-wording.ts CAPTIONS.tsv.gz PAIRS.tsv.gz`.
import { oddsOf, WORDING, type WordingName } from '../../src/punctuation/wording';
import type { JointContext } from '../../src/sentences/templates';
import { askingExamples, captionExamples, endingExamples, readPairs } from './punctuation/examples';
import { fit, saveNetwork, type Example } from './sentences/fit';

const [captionsPath, pairsPath] = process.argv.slice(2);
if (!pairsPath)
  throw new Error('Give a table of Japanese captions and a table of Chinese-Japanese pairs, both gzipped.');

function train(name: WordingName, examples: readonly Example[], buckets: number, width: number) {
  const network = fit(examples, WORDING[name], { epochs: 2, rate: 0.15, dropout: 0.1, seed: 1, buckets, width });
  saveNetwork(new URL(`../../src/punctuation/weights/${name}.json`, import.meta.url), network);
  console.log(`${name}: ${examples.length} examples`);
  return (context: JointContext): number => oddsOf(network, name, context);
}

const captions = captionExamples(captionsPath);
const pairs = readPairs(pairsPath);

train('jaPauses', captions.pauses, 2 ** 16, 1);
const jaEnds = train('jaEnds', captions.ends, 2 ** 15, 5);
train('zhEnds', endingExamples(pairs, jaEnds), 2 ** 16, 1);

// Captions end many questions with 。, and most subtitles with nothing. The episodes that mark them teach the rest.
const marked = pairs.filter(({ isMarked }) => isMarked);
const captionAsks = captions.asks.filter((_, at) => at % 4 === 0);
const zhFirst = train('zhAsks', askingExamples(marked, 'zh'), 2 ** 16, 1);
const jaFirst = train('jaAsks', askingExamples(marked, 'ja').concat(captionAsks), 2 ** 16, 1);
const teacher = (zh: JointContext, ja: JointContext): number => 0.9 * zhFirst(zh) + 0.7 * jaFirst(ja) + 1;
train('zhAsks', askingExamples(pairs, 'zh', teacher), 2 ** 15, 5);
train('jaAsks', askingExamples(pairs, 'ja', teacher).concat(captionAsks), 2 ** 15, 5);
