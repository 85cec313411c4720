import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { InvalidArgumentError, Option } from 'commander';
import { isUtf8 } from '../formats/decode';
import type { InputFile } from '../model/input';

export interface EncodingChoice {
  /** How the paths end that it is for. */
  readonly ending?: string;
  readonly encoding: string;
}

function parseChoice(text: string, earlier: EncodingChoice[] = []): EncodingChoice[] {
  const [, ending, label] = /^(?:(.+)=)?(.*)$/s.exec(text)!;
  const encoding = normalizeEncoding(label);
  if (!encoding || encoding === 'replacement')
    throw new InvalidArgumentError('Give an encoding that browsers know, such as gb18030, shift_jis or windows-1252.');
  return [...earlier, { ending, encoding }];
}

export const encodingOption = (): Option =>
  new Option(
    '--encoding <[ending=]name>',
    'of the files that are not UTF-8, or of those whose names end so (repeatable; default: detected)',
  ).argParser(parseChoice);

/** A choice that names no files spares UTF-8, since a legacy file's partner is often in that. */
export async function chosenEncoding(
  choices: readonly EncodingChoice[],
  { path, blob }: InputFile,
): Promise<string | undefined> {
  const named = choices.findLast(({ ending }) => ending && path.endsWith(ending));
  const general = choices.findLast(({ ending }) => !ending);
  return named?.encoding ?? (general && !(await isUtf8(blob)) ? general.encoding : undefined);
}
