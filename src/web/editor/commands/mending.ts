import { isEqual } from '../../../base/equal';
import { likelyInterjection, matchingCuts } from '../../../editing/cuts';
import { focusOf, pieceAt, refuse, type PiecePosition } from '../../../editing/edit';
import { merge, swapCells, swapSides, unlink } from '../../../editing/merge';
import { labels, refusals } from '../../../editing/messages';
import { link, moveCue } from '../../../editing/move';
import { currentText } from '../../../editing/pieces';
import { dropCue, split, splitAt, trim } from '../../../editing/split';
import { selectRow } from '../../../model/change';
import { otherSide } from '../../../model/pair';
import { pieceText } from '../../../model/text';
import type { Commands, CommandContext, Result } from '../state/command';
import { says } from '../state/messages';

const focusIn = ({ episode, selection }: CommandContext): PiecePosition => focusOf(episode.rows, selection);

/** In a row with one side, commands about a cue mean that side, wherever the focus is. */
function onCue(context: CommandContext): CommandContext {
  const { episode, selection } = context;
  const isBlank = selection.row === selection.anchor && !episode.rows[selection.row].cells[selection.side].length;
  return isBlank ? { ...context, selection: selectRow(selection.row, otherSide(selection.side)) } : context;
}

function startSplit({ episode: { tracks, rows }, selection: { row, side } }: CommandContext): Result {
  const cuts = matchingCuts(tracks, rows[row], side);
  return { show: { tool: { is: 'split', cuts, side } } };
}

function splitOrAsk(context: CommandContext): Result {
  const { tool } = context.view;
  if (tool?.is === 'split') return splitAt(context, tool.cuts);
  const outcome = split(context);
  return 'refused' in outcome && context.selection.row === context.selection.anchor ? startSplit(context) : outcome;
}

function trimOrAsk(context: CommandContext): Result {
  const { tool } = context.view;
  if (tool?.is === 'trim') return trim(context, tool.from, tool.to);
  const piece = pieceAt(context.episode.rows, focusIn(context));
  if (!piece) return refuse(refusals.noCue);
  const [from, to] = likelyInterjection(currentText(context.episode.tracks, piece));
  return { show: { tool: { is: 'trim', from, to } } };
}

function startDraft(context: CommandContext): Result {
  const piece = pieceAt(context.episode.rows, focusIn(context));
  return { show: { tool: { is: 'draft', text: piece ? pieceText(context.episode.tracks, piece) : '' } } };
}

function pick(context: CommandContext): Result {
  const [focus, { picked }] = [focusIn(onCue(context)), context.view];
  if (!pieceAt(context.episode.rows, focus)) return refuse(refusals.noCue);
  const others = picked.filter((place) => !isEqual(place, focus));
  return { show: { picked: others.length < picked.length ? others : [...picked, focus] } };
}

/** The focused cue counts as picked, which saves a key. */
export const pickedPlaces = (context: CommandContext): PiecePosition[] => [
  ...context.view.picked,
  focusIn(onCue(context)),
];

export const mending = {
  merge: { label: labels.merge, keys: ['M'], act: (context) => merge(context) },
  mergeUp: {
    label: { en: 'Merge with the row above', zh: '与上一行合并', ja: '上の行と結合' },
    keys: ['Shift+M'],
    act: (context) => merge(context, -1),
  },
  split: { label: labels.split, keys: ['S'], act: splitOrAsk },
  splitInside: {
    label: { en: 'Split at chosen places', zh: '在指定位置拆分', ja: '位置を選んで分割' },
    keys: ['Shift+S'],
    act: startSplit,
  },
  swap: { label: labels.swap, keys: ['X'], act: swapCells },
  swapSides: { label: labels.swapSides, keys: ['Shift+X'], act: swapSides },
  dropCue: { label: labels.dropCue, keys: ['Shift+D'], act: (context) => dropCue(onCue(context)) },
  trim: { label: labels.trim, keys: ['T'], act: trimOrAsk },
  moveUp: {
    label: { en: 'Move the cue up', zh: '上移字幕条', ja: '字幕を上へ移動' },
    keys: ['Alt+ArrowUp'],
    act: (context) => moveCue(onCue(context), -1),
  },
  moveDown: {
    label: { en: 'Move the cue down', zh: '下移字幕条', ja: '字幕を下へ移動' },
    keys: ['Alt+ArrowDown'],
    act: (context) => moveCue(onCue(context), 1),
  },
  pick: {
    label: { en: 'Pick the cue for linking', zh: '选取要配对的字幕条', ja: 'ペアにする字幕を選ぶ' },
    keys: ['L'],
    act: pick,
  },
  unlink: { label: labels.unlink, keys: ['U'], act: unlink },
  edit: { label: labels.correct, keys: ['E', 'F2'], act: startDraft },
  find: {
    label: { en: 'Find and replace', zh: '查找和替换', ja: '検索と置換' },
    keys: ['Ctrl+F', 'Ctrl+H'],
    act: () => ({ show: { dialog: 'find' } }),
  },
} satisfies Commands;

export const linking = {
  link: { label: labels.link, keys: ['Enter'], mode: 'link', act: (context) => link(context, pickedPlaces(context)) },
  cancelLink: { label: says.cancel, keys: ['Escape'], mode: 'link', act: () => ({ show: { picked: [] } }) },
} satisfies Commands;
