// The keys that place the carets of a split and the ends of a trim.
import { cutsOf, gapsIn, inCutOrder, pausesIn, phrasesIn } from '../../../editing/cuts';
import { focusOf, pieceAt } from '../../../editing/edit';
import { labels } from '../../../editing/messages';
import { currentText } from '../../../editing/pieces';
import { splitAt, trim } from '../../../editing/split';
import { bySide, otherSide, type Pair } from '../../../model/pair';
import type { Command, Commands, CommandContext, Result } from '../state/command';
import { says } from '../state/messages';
import type { Tool } from '../state/view';

type Act<Is extends Tool['is']> = (tool: Extract<Tool, { is: Is }>, context: CommandContext) => Result;

const using = <Is extends 'split' | 'trim'>(
  mode: Is,
  label: Command['label'],
  keys: string[],
  act: Act<Is>,
): Command => ({
  label,
  keys,
  mode,
  act: (context) => act(context.view.tool as Extract<Tool, { is: Is }>, context),
});

const putAway = (): Result => ({ show: { tool: undefined } });

/** A text with no pause offers every character. */
const offered = (text: string): number[] => (pausesIn(text).length ? pausesIn(text) : gapsIn(text));

const stepCut =
  (step: 1 | -1, within: (text: string) => number[]): Act<'split'> =>
  (tool, { episode, selection }) => {
    const cuts = cutsOf(episode.tracks, episode.rows[selection.row].cells[tool.side], within);
    if (step < 0) cuts.reverse();
    const cut = cuts.find((each) => step * inCutOrder(each, tool.cuts[tool.side]) > 0) ?? cuts.at(-1)!;
    return { show: { tool: { ...tool, cuts: bySide((side) => (side === tool.side ? cut : tool.cuts[side])) } } };
  };

const focusedText = ({ episode: { rows, tracks }, selection }: CommandContext): string =>
  currentText(tracks, pieceAt(rows, focusOf(rows, selection))!);

const range = ([from, to]: Pair<number>): Result => ({ show: { tool: { is: 'trim', from, to } } });

const stepPhrase =
  (step: 1 | -1): Act<'trim'> =>
  ({ from, to }, context) => {
    const text = focusedText(context);
    const phrases = phrasesIn(text, offered);
    if (step < 0) phrases.reverse();
    return range(phrases.find(([start, end]) => (step > 0 ? end > to : start < from)) ?? phrases[0]);
  };

const stepEdge =
  (edge: 'from' | 'to', step: 1 | -1, within = offered): Act<'trim'> =>
  (tool, context) => {
    const text = focusedText(context);
    const gaps = [0, ...within(text), text.length];
    const moved = step > 0 ? gaps.find((gap) => gap > tool[edge]) : gaps.findLast((gap) => gap < tool[edge]);
    const [from, to] = edge === 'from' ? [moved ?? tool.from, tool.to] : [tool.from, moved ?? tool.to];
    return from < to ? range([from, to]) : undefined;
  };

const earlier = { en: 'Earlier', zh: '向前', ja: '前へ' };
const later = { en: 'Later', zh: '向后', ja: '後ろへ' };

export const splitting = {
  splitHere: using('split', labels.split, ['Enter', 'S'], (tool, context) => splitAt(context, tool.cuts)),
  cutEarlier: using('split', earlier, ['ArrowLeft'], stepCut(-1, offered)),
  cutLater: using('split', later, ['ArrowRight'], stepCut(1, offered)),
  cutBack: using(
    'split',
    { en: 'One character back', zh: '前移一字', ja: '1文字前へ' },
    ['Shift+ArrowLeft'],
    stepCut(-1, gapsIn),
  ),
  cutOn: using(
    'split',
    { en: 'One character on', zh: '后移一字', ja: '1文字後ろへ' },
    ['Shift+ArrowRight'],
    stepCut(1, gapsIn),
  ),
  cutOtherSide: using(
    'split',
    { en: 'Other column', zh: '另一列', ja: 'もう一方の列' },
    ['Tab', 'ArrowUp', 'ArrowDown'],
    (tool) => ({
      show: { tool: { ...tool, side: otherSide(tool.side) } },
    }),
  ),
  cancelSplit: using('split', says.cancel, ['Escape'], putAway),
} satisfies Commands;

export const trimming = {
  trimHere: using('trim', { en: 'Trim', zh: '剪去', ja: '除外する' }, ['Enter', 'T'], ({ from, to }, context) =>
    trim(context, from, to),
  ),
  trimEarlier: using('trim', earlier, ['ArrowLeft'], stepPhrase(-1)),
  trimLater: using('trim', later, ['ArrowRight'], stepPhrase(1)),
  trimShorter: using(
    'trim',
    { en: 'End sooner', zh: '终点前移', ja: '終点を前へ' },
    ['Shift+ArrowLeft'],
    stepEdge('to', -1),
  ),
  trimLonger: using(
    'trim',
    { en: 'End later', zh: '终点后移', ja: '終点を後ろへ' },
    ['Shift+ArrowRight'],
    stepEdge('to', 1),
  ),
  trimFromEarlier: using(
    'trim',
    { en: 'Start sooner', zh: '起点前移', ja: '始点を前へ' },
    ['ArrowUp'],
    stepEdge('from', -1),
  ),
  trimFromLater: using(
    'trim',
    { en: 'Start later', zh: '起点后移', ja: '始点を後ろへ' },
    ['ArrowDown'],
    stepEdge('from', 1),
  ),
  trimEndBack: using(
    'trim',
    { en: 'End one character sooner', zh: '终点前移一字', ja: '終点を1文字前へ' },
    ['Ctrl+Shift+ArrowLeft'],
    stepEdge('to', -1, gapsIn),
  ),
  trimEndOn: using(
    'trim',
    { en: 'End one character later', zh: '终点后移一字', ja: '終点を1文字後ろへ' },
    ['Ctrl+Shift+ArrowRight'],
    stepEdge('to', 1, gapsIn),
  ),
  trimStartBack: using(
    'trim',
    { en: 'Start one character sooner', zh: '起点前移一字', ja: '始点を1文字前へ' },
    ['Shift+ArrowUp'],
    stepEdge('from', -1, gapsIn),
  ),
  trimStartOn: using(
    'trim',
    { en: 'Start one character later', zh: '起点后移一字', ja: '始点を1文字後ろへ' },
    ['Shift+ArrowDown'],
    stepEdge('from', 1, gapsIn),
  ),
  cancelTrim: using('trim', says.cancel, ['Escape'], putAway),
} satisfies Commands;
