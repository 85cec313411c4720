import Papa from 'papaparse';
import writeXlsxFile from 'write-excel-file/node';
import { pairsOfPart } from '../../services/corpus/batches';
import { partsOf } from './parts';
import { sheetsIn } from './sheets';

export const PAIRS = [
  ['今天的天气真好', '今日は天気がいいね'],
  ['我们去图书馆吧, 好吗', '図書館へ行こう, いいでしょ'],
  ['他说"我忘了带雨伞"', '彼は"傘を忘れた"と言った'],
  ['大丈夫', '大丈夫'],
  ['前面就是车站; 快走', 'この先が駅だよ; 急ごう'],
];

export const open = (files, options) =>
  sheetsIn(
    Object.entries(files).map(([path, content]) => ({ path, blob: new Blob([content]) })),
    options,
  );

/** The pairs in some files, and the causes of whatever was refused on the way. */
export async function read(files, options) {
  const { sheets, refused } = await open(files, options);
  const [pairs, causes] = [[], refused.map(({ path, cause }) => `${path}: ${cause.en}`)];
  for (const sheet of sheets) {
    try {
      for await (const part of partsOf(sheet)) pairs.push(...pairsOfPart(part).pairs.map(({ texts }) => texts));
    } catch (error) {
      causes.push(error.message);
    }
  }
  return { pairs, causes };
}

export const csv = (rows, options) => Papa.unparse(rows, options);
export const workbook = (sheets) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
