// A person's word on where sentences end, and on what is sung. Neither judges a pairing.
import type { Message } from '../base/message';
import { applyPatch } from '../model/change';
import type { Episode } from '../model/episode';
import { withJoint, withKindChoice } from '../model/marks';
import { piecesOf, type Marks } from '../model/row';
import { hasBothCells, kindsOf, LONGEST, movedEnd, sentencesAround } from '../sentences';
import { changeOf, refuse, replacing, selectedRows, type EditorState, type EditResult } from './edit';

export const jointLabels = {
  join: { en: 'Continue or end the sentence', zh: '接续或结束句子', ja: '文をつなぐ・区切る' },
  resume: {
    en: 'Continue the sentence after an interjection',
    zh: '跳过插话接续句子',
    ja: '割り込みの後に文をつなぐ',
  },
  song: { en: 'Mark as song or as speech', zh: '标为歌词或对白', ja: '歌詞・セリフを切り替え' },
};

const CANNOT_JOIN: Message = {
  en: `There is no pair to go on in. A sentence keeps to speech or to song, and has at most ${LONGEST.rows} rows.`,
  zh: `没有可以接续的句对。一个句子不能混合对白和歌词，且最多 ${LONGEST.rows} 行。`,
  ja: `つなげられるペアがありません。セリフと歌詞はつなげられず、1 文は ${LONGEST.rows} 行までです。`,
};

/** Whether a row's sentence has a later row. */
const goesOn = (episode: Episode, index: number): boolean =>
  sentencesAround(episode, index).some(({ rows }) => rows.includes(index) && rows.at(-1)! > index);

/** Refuses a join that would have no effect. */
function setJoints(
  state: EditorState,
  label: Message,
  indexes: readonly number[],
  is: NonNullable<Marks['joint']>['is'],
): EditResult {
  const { episode, signature } = state;
  const replacements = replacing(episode.rows, indexes, (row, index) => {
    const moved = movedEnd(episode.rows, index);
    const inOrder = piecesOf(row).filter((piece) => piece !== moved);
    return [withJoint(row, { is, ...signature }, inOrder)];
  });
  const change = changeOf(state, label, replacements);
  if (is === 'ends') return change;
  const changed = applyPatch(episode, change);
  return indexes.length && indexes.every((index) => goesOn(changed, index)) ? change : refuse(CANNOT_JOIN);
}

/** Changes the joint after the selected row. A range becomes one sentence, or is taken apart if it is one. */
export function toggleJoint(state: EditorState): EditResult {
  const { episode, selection } = state;
  const selected = selectedRows(selection);
  const pairs = selected.filter((index) => hasBothCells(episode.rows[index]));
  const indexes = pairs.length > 1 ? pairs.slice(0, -1) : [pairs[0] ?? selected[0]];
  const isJoined = indexes.every((index) => goesOn(episode, index));
  return setJoints(state, jointLabels.join, indexes, isJoined ? 'ends' : 'continues');
}

/** The selected row's sentence goes on after the next pair, which is someone else's. */
export const resumeSentence = (state: EditorState): EditResult =>
  setJoints(state, jointLabels.resume, [state.selection.row], 'resumes');

/** Marks the selected rows as a song, or as speech if all of them are sung. */
export function toggleSong(state: EditorState): EditResult {
  const { episode, selection, signature } = state;
  const kinds = kindsOf(episode);
  const indexes = selectedRows(selection);
  const is = indexes.every((index) => kinds[index] === 'lyric') ? 'dialogue' : 'lyric';
  const replacements = replacing(episode.rows, indexes, (row) => [withKindChoice(row, { is, ...signature })]);
  return changeOf(state, jointLabels.song, replacements);
}
