import { matchesIn } from '../../../editing/correct';
import { focusOf, refuse, type PiecePosition } from '../../../editing/edit';
import { nextRow, stepCue, stepRows } from '../../../editing/navigate';
import { selectRow } from '../../../model/change';
import type { Side } from '../../../model/pair';
import { isDoubtful } from '../../../model/row';
import type { Command, Commands } from '../state/command';
import { currentGuide } from '../state/guide';
import { says } from '../state/messages';

type Act = Command['act'];

const PAGE = 10;

const byCue =
  (step: 1 | -1): Act =>
  ({ episode, selection, view }) => ({ select: stepCue(episode.rows, view.filter, selection, step) });

const byRows =
  (distance: number): Act =>
  ({ episode, selection, view }) => ({ select: stepRows(episode.rows, view.filter, selection, distance) });

const extend =
  (distance: number): Act =>
  ({ episode, selection }) => ({
    select: { ...stepRows(episode.rows, 'all', selection, distance), anchor: selection.anchor },
  });

const toSide =
  (side: Side): Act =>
  ({ episode, selection }) => ({ select: { ...selection, ...focusOf(episode.rows, { ...selection, side }) } });

const toDoubtful =
  (step: 1 | -1): Act =>
  ({ episode, selection }) => {
    const guide = currentGuide();
    if (guide) return guide.skip(step);
    const row = nextRow(episode.rows, selection.row, step, isDoubtful);
    return row === undefined ? refuse(says.noDoubtful) : { select: selectRow(row, selection.side) };
  };

const toMatch =
  (step: 1 | -1): Act =>
  ({ episode, selection, view }) => {
    if (!view.search) return { show: { dialog: 'find' } };
    const matches = matchesIn(episode, view.search);
    if (step < 0) matches.reverse();
    const ahead = ({ row, side, piece }: PiecePosition) =>
      step * (row - selection.row || side - selection.side || piece - selection.piece) > 0;
    const match = matches.find(ahead) ?? matches.at(0);
    return match ? { select: { ...selectRow(match.row, match.side), piece: match.piece } } : refuse(says.noMatch);
  };

export const moving = {
  nextDoubtful: { label: { en: 'Next doubtful', zh: '下一存疑行', ja: '次の要確認' }, keys: ['N'], act: toDoubtful(1) },
  previousDoubtful: {
    label: { en: 'Previous doubtful', zh: '上一存疑行', ja: '前の要確認' },
    keys: ['Shift+N'],
    act: toDoubtful(-1),
  },
  up: { label: { en: 'Cue above', zh: '上一条字幕', ja: '上の字幕へ' }, keys: ['ArrowUp'], act: byCue(-1) },
  down: { label: { en: 'Cue below', zh: '下一条字幕', ja: '下の字幕へ' }, keys: ['ArrowDown'], act: byCue(1) },
  left: { label: { en: 'Left column', zh: '左列', ja: '左の列へ' }, keys: ['ArrowLeft'], act: toSide(0) },
  right: { label: { en: 'Right column', zh: '右列', ja: '右の列へ' }, keys: ['ArrowRight'], act: toSide(1) },
  pageUp: { label: { en: 'Ten rows up', zh: '上移十行', ja: '10行上へ' }, keys: ['PageUp'], act: byRows(-PAGE) },
  pageDown: { label: { en: 'Ten rows down', zh: '下移十行', ja: '10行下へ' }, keys: ['PageDown'], act: byRows(PAGE) },
  first: {
    label: { en: 'First row', zh: '第一行', ja: '最初の行へ' },
    keys: ['Home', 'Ctrl+Home'],
    act: byRows(-Infinity),
  },
  last: {
    label: { en: 'Last row', zh: '最后一行', ja: '最後の行へ' },
    keys: ['End', 'Ctrl+End'],
    act: byRows(Infinity),
  },
  extendUp: {
    label: { en: 'Select upwards', zh: '向上选择', ja: '上へ選択' },
    keys: ['Shift+ArrowUp'],
    act: extend(-1),
  },
  extendDown: {
    label: { en: 'Select downwards', zh: '向下选择', ja: '下へ選択' },
    keys: ['Shift+ArrowDown'],
    act: extend(1),
  },
  extendToFirst: {
    label: { en: 'Select to the start', zh: '选择到开头', ja: '先頭まで選択' },
    keys: ['Shift+Home'],
    act: extend(-Infinity),
  },
  extendToLast: {
    label: { en: 'Select to the end', zh: '选择到末尾', ja: '末尾まで選択' },
    keys: ['Shift+End'],
    act: extend(Infinity),
  },
  selectAll: {
    label: { en: 'Select all', zh: '全选', ja: 'すべて選択' },
    keys: ['Ctrl+A'],
    act: ({ episode, selection }) => ({ select: { ...selectRow(0, selection.side), anchor: episode.rows.length - 1 } }),
  },
  deselect: {
    label: { en: 'Select this row only', zh: '只选当前行', ja: 'この行だけを選択' },
    keys: ['Escape'],
    act: ({ selection }) => ({ select: { ...selection, anchor: selection.row } }),
  },
  nextMatch: { label: { en: 'Find next', zh: '查找下一个', ja: '次を検索' }, keys: ['F3', 'Ctrl+G'], act: toMatch(1) },
  previousMatch: {
    label: { en: 'Find previous', zh: '查找上一个', ja: '前を検索' },
    keys: ['Shift+F3', 'Ctrl+Shift+G'],
    act: toMatch(-1),
  },
} satisfies Commands;
