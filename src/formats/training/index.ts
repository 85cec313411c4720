import { SIDES } from '../../model/pair';
import { byLanguage, tsvLine } from './lines';
import { recordLine, scoreFields } from './records';
import { workbookWriter } from './workbook';
import { lineWriter, joinWriters, type Format, type FormatName } from './writer';
import { tmx, xces } from './xml';

export const FORMATS: Record<FormatName, Format> = {
  tsv: (open) => lineWriter(open('tsv'), tsvLine),
  moses: (open, languages) =>
    joinWriters(SIDES.map((side) => lineWriter(open(languages[side]), ({ texts }) => `${texts[side]}\n`))),
  jsonl: (open, languages) =>
    lineWriter(open('jsonl'), ({ id, texts, episode, row, score, reason }) =>
      recordLine({
        id,
        translation: byLanguage(languages, texts),
        episode,
        row: row + 1,
        ...scoreFields({ score, reason }),
      }),
    ),
  tmx,
  xces,
  xlsx(open, languages) {
    const { write, end } = workbookWriter(open('xlsx'), languages);
    return { write: (entries) => write(entries.map(({ texts }) => texts)), end };
  },
};
