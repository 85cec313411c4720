// The files that a lead and the reviewers hand each other.
import { causeOf, Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import type { Refusal } from '../../formats/containers';
import type { InputFile } from '../../model/input';
import { answersFile, ownSheets, partOfReviewer, partsOfAnswers } from '../../review/files/answersFile';
import { openSheets, partsOfRoundFile, roundFile, type Portion } from '../../review/files/roundFile';
import { LARGEST_FILE_MB, parseReviewFile, type AnswersFile, type RoundFile } from '../../review/files/schema';
import { messages } from '../../review/messages';
import { isLed } from '../../review/round/round';
import type { Library } from '../library';
import { listAliases, readIdentities, takeAliases } from '../library/people';
import { casesOf } from './cases';
import { mergeRoundParts } from './parts';
import { chunksOf, findRound, readLedRound, readRound } from './reading';

export interface Written {
  readonly blob: Blob;
  /** Of tasks or answers. */
  readonly count: number;
}

const countIn = (sheets: readonly object[]): number =>
  sheets.reduce((total: number, sheet) => total + Object.keys(sheet).length, 0);

export async function writeRoundFile(
  library: Library,
  id: string,
  share: Portion,
  onProgress?: OnProgress,
): Promise<Written> {
  const round = await readLedRound(library, id);
  const sheets: RoundFile['sheets'] = [];
  for await (const cases of casesOf(library, round, onProgress)) sheets.push(...openSheets(round, cases, share));
  const blob = new Blob([JSON.stringify(roundFile(round, sheets))]);
  return { blob, count: countIn(sheets.map(({ tasks }) => tasks)) };
}

export async function writeAnswersFile(
  library: Library,
  id: string,
  signer: AnswersFile['reviewer'],
): Promise<Written> {
  const person = (await readIdentities(library))(signer.id);
  const aliases = await listAliases(library, person);
  const reviewer = { id: person, name: signer.name, ...(aliases.length && { aliases }) };
  const round = await readRound(library, id);
  const sheets: AnswersFile['sheets'] = [];
  for await (const chunk of chunksOf(library, round, undefined, ['answers']))
    sheets.push(...ownSheets(round, chunk, reviewer.id));
  const blob = new Blob([JSON.stringify(answersFile(round, reviewer, sheets, Date.now()))]);
  return { blob, count: countIn(sheets.map(({ answers }) => answers)) };
}

const inTrash = (name: string): Message => ({
  en: `These answers are for “${name}”, which is in the trash. Restore that round under Review, and open them again.`,
  zh: `这些答案属于“${name}”，该轮次在回收站里。请先在“评审”中恢复它，再重新打开答案。`,
  ja: `この回答は、ゴミ箱にある「${name}」のものです。「レビュー」でそれを復元してから、もう一度開いてください。`,
});

interface Opened {
  readonly round: string;
  /** For an answers file: how many answers it holds, and how many of them were new. */
  readonly answers?: { readonly count: number; readonly fresh: number };
}

/** Takes in a round file or an answers file, whole or not at all. */
async function openReviewFile(library: Library, blob: Blob): Promise<Opened> {
  if (blob.size > LARGEST_FILE_MB * 1e6) throw new Problem(messages.tooLarge(LARGEST_FILE_MB));
  // Loaded on demand: the detector is large, and a tally has no use for it.
  const { decode } = await import('../../formats/decode');
  const file = parseReviewFile(decode(new Uint8Array(await blob.arrayBuffer()), 'utf-8').text);
  const round = await findRound(library, file.round);
  const isLedHere = round !== undefined && isLed(round);
  if (file.format === 'awase-round') {
    if (!isLedHere) await mergeRoundParts(library, partsOfRoundFile(file, Date.now()));
    return { round: file.round };
  }
  if (!isLedHere) throw new Problem(messages.notLedHere(file.name));
  if (round.trashed) throw new Problem(inTrash(round.name));
  await mergeRoundParts(library, [partOfReviewer(file)]);
  await takeAliases(library, file.reviewer.id, file.reviewer.aliases ?? [], file.saved);
  const fresh = await mergeRoundParts(library, partsOfAnswers(file));
  const count = countIn(file.sheets.map(({ answers }) => answers));
  return { round: file.round, answers: { count, fresh } };
}

export async function openReviewFiles(
  library: Library,
  files: readonly InputFile[],
  onProgress?: OnProgress,
): Promise<{ opened: Opened[]; refused: Refusal[] }> {
  const opened: Opened[] = [];
  const refused: Refusal[] = [];
  for (const [done, { path, blob }] of files.entries()) {
    try {
      opened.push(await openReviewFile(library, blob));
    } catch (error) {
      refused.push({ path, cause: causeOf(error) });
    }
    onProgress?.(done + 1, files.length);
  }
  return { opened, refused };
}
