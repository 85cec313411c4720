// `texts`: the speed of aligning without times (build first). `texts GOLD_FOLDER`: its accuracy, and that of pairing
// documents. With `--left-out`, each series is scored by weights fitted without it, which takes about twenty minutes.
import { goldTexts, type GoldText } from '../train/texts/gold';
import { trainNetwork } from '../train/texts/training';
import { accuracyOf, pairedRightly } from './texts/accuracy';
import { speed } from './texts/speed';

const FOLDS = 4;

function leftOut(texts: readonly GoldText[]) {
  const series = [...new Set(texts.map((text) => text.series))];
  const foldOf = (text: GoldText): number => series.indexOf(text.series) % FOLDS;
  const networks = Array.from({ length: FOLDS }, (_, fold) => {
    const others = texts.filter((text) => foldOf(text) !== fold);
    return { meaning: trainNetwork(others, 'meaning')!, plain: trainNetwork(others, 'plain')! };
  });
  return (text: GoldText) => networks[foldOf(text)];
}

const folder = process.argv.slice(2).find((argument) => !argument.startsWith('--'));
if (folder) {
  const texts = goldTexts(folder);
  console.log('documents paired or left alone rightly', pairedRightly(texts));
  console.table(accuracyOf(texts, process.argv.includes('--left-out') ? leftOut(texts) : undefined));
} else await speed();
