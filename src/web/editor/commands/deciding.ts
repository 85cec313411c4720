import {
  allDropped,
  confirm,
  confirmConfident,
  confirmUpToHere,
  doubt,
  dropOrRestore,
  unconfirm,
} from '../../../editing/decide';
import { refuse, type EditResult } from '../../../editing/edit';
import { labels } from '../../../editing/messages';
import { onward, stepRows, thenOnward } from '../../../editing/navigate';
import { takeAlternative } from '../../../editing/regroup';
import { disputeAt, settle } from '../../../merge/dispute';
import { rowsIn } from '../../../model/change';
import { isHeld } from '../../../model/row';
import { commit } from '../../session';
import type { Command, Commands, CommandContext, Result } from '../state/command';
import { currentGuide } from '../state/guide';
import { withLeftoversAligned } from '../state/realigning';
import { says } from '../state/messages';
import { inQuestion, type Offered } from '../state/view';

/** Confirming moves on even from a row that was settled already. */
function confirmAndDown(context: CommandContext): Result {
  const { episode, selection, view } = context;
  const last = { ...selection, row: Math.max(selection.row, selection.anchor) };
  const after = stepRows(episode.rows, view.filter, last, 1);
  const outcome = confirm(context);
  return 'refused' in outcome ? { select: after } : { ...outcome, selection: { ...outcome.selection, after } };
}

/** A verdict, after which the focus goes to whatever needs one next. */
function andMoveOn(context: CommandContext, outcome: EditResult): Result {
  const guide = currentGuide();
  if (!guide || 'refused' in outcome) return thenOnward(context, context.view.filter, outcome);
  if (commit(outcome)) guide.onward();
}

function confirmAndTriage(context: CommandContext): Result {
  const { episode, selection, view } = context;
  const outcome = confirm(context);
  if (!('refused' in outcome)) return andMoveOn(context, outcome);
  const guide = currentGuide();
  return guide ? guide.onward() : { select: onward(episode.rows, view.filter, selection) };
}

const offeredHere = ({ episode, selection, view: { offered } }: CommandContext): Offered | undefined =>
  offered?.episode === episode && offered.row === selection.row ? offered : undefined;

/** A disputed row's alternatives are people's versions; any other row's are the aligner's. */
function nthAlternative(context: CommandContext, index: number): EditResult | undefined {
  const { episode, selection, signature } = context;
  if (episode.rows[selection.row].state.disputed) {
    const dispute = disputeAt(episode, selection.row);
    return dispute.versions[index] && settle(episode, dispute, dispute.versions[index], signature);
  }
  const alternative = offeredHere(context)?.others[index];
  return alternative && takeAlternative(context, alternative);
}

export function takeNthAlternative(context: CommandContext, index: number): Result {
  const outcome = nthAlternative(context, index) ?? refuse(says.noAlternative);
  const isDisputed = context.episode.rows[context.selection.row].state.disputed;
  if ('refused' in outcome || !isDisputed || rowsIn(outcome, 'after').every(isHeld)) return andMoveOn(context, outcome);
  return withLeftoversAligned(context, outcome).then((change) => {
    const result = change && andMoveOn(context, change);
    if (result && 'splices' in result) commit(result);
  });
}

function keepPassage(context: CommandContext): Result {
  const offered = offeredHere(context);
  return andMoveOn(context, confirm(context, offered && inQuestion(offered)));
}

const taking = (number: number): Command => ({
  label: { en: `Take alternative ${number}`, zh: `采用方案 ${number}`, ja: `候補 ${number} を採用` },
  keys: [String(number)],
  act: (context) => takeNthAlternative(context, number - 1),
});

export const deciding = {
  confirm: { label: labels.confirm, keys: ['Enter'], act: confirmAndTriage },
  confirmAndDown: {
    label: { en: 'Confirm and go down one row', zh: '确认并下移一行', ja: '確定して次の行へ' },
    keys: ['Shift+Enter'],
    act: confirmAndDown,
  },
  keep: {
    label: { en: 'Keep the passage as it is', zh: '保持这一段不变', ja: 'この範囲をこのまま確定' },
    keys: ['0'],
    act: keepPassage,
  },
  // People's changed keys are stored under these ids.
  reading1: taking(1),
  reading2: taking(2),
  reading3: taking(3),
  drop: {
    label: { en: 'Drop or restore', zh: '弃用或恢复', ja: '除外・除外の解除' },
    keys: ['D', 'Delete'],
    act: (context) => (allDropped(context) ? dropOrRestore(context) : andMoveOn(context, dropOrRestore(context))),
  },
  unconfirm: { label: labels.unconfirm, keys: ['Backspace'], act: unconfirm },
  doubt: { label: labels.doubt, keys: ['Q'], act: doubt },
  note: { label: labels.flag, keys: ['F'], act: () => ({ show: { dialog: 'note' } }) },
  confirmUpToHere: { label: labels.confirmUpToHere, keys: ['Ctrl+Enter'], act: confirmUpToHere },
  confirmConfident: { label: labels.confirmConfident, keys: ['Shift+A'], act: confirmConfident },
  spotCheck: {
    label: { en: 'Spot check', zh: '抽查', ja: '抜き取り確認' },
    keys: ['C'],
    act: () => ({ show: { dialog: 'spotCheck' } }),
  },
} satisfies Commands;
