import { ann } from '../../../model/testing';
import { rewriteCell } from '../../../model/text';
import { library } from '../../../storage/library';
import { updateEpisode } from '../../library/episodes';
import { tallyRound } from '../cases';
import { canvass, draw, fileOf, pairsIn } from '../testing';

export const LINES = ['明天见 = また|明日だです', '三点集合 = 3時に集合するです', '早上好 = おはよう'];
const MENDED = { 'また 明日だです': 'また明日', '3時に集合するです': '集合するんですよ' };
export const PAIR = { needs: { fluency: 1, edit: 1, verify: 1 }, objections: 1 };

export const judge = ({ texts }) => Number(texts[0] in MENDED);
export const editor = ({ texts }) => MENDED[texts[0]];
export const verifier = ({ texts }) => texts.findIndex((text) => !(text in MENDED));
export const crowd = (count, answer, prefix = 'p') =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [prefix + at, answer]));
export const targets = async (id) => (await pairsIn(id)).map(({ texts }) => texts[1]);
export const outcomes = async (id) => {
  const lists = Object.entries((await tallyRound(library, id)).proposals).filter(([, { count }]) => count);
  return Object.fromEntries(lists.map(([outcome, { first }]) => [outcome, first.map(({ text }) => text).sort()]));
};

export const tasksIn = async (id) => JSON.parse(await fileOf(id)).sheets.flatMap(({ tasks }) => Object.values(tasks));

export async function verified(filter) {
  const id = await draw('cleaning', PAIR, filter);
  await canvass(id, { ann: judge });
  await canvass(id, { ann: editor });
  await canvass(id, { bo: verifier });
  return id;
}

export const correct = (row, text) =>
  updateEpisode(library, 'episode', (episode) => {
    const { cells } = episode.rows[row];
    const corrected = { ...episode.rows[row], cells: [cells[0], rewriteCell(cells[1], { ...ann, text })] };
    return { ...episode, rows: episode.rows.with(row, corrected) };
  });
