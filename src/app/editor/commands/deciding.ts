import {
  allDropped,
  confirm,
  confirmConfident,
  confirmUpToHere,
  doubt,
  dropOrRestore,
  unconfirm,
} from '../../../editing/decide';
import { refuse } from '../../../editing/edit';
import { onward, stepRows, thenOnward } from '../../../editing/navigate';
import { labels } from '../../../editing/phrases';
import { takeReading } from '../../../editing/regroup';
import type { Selection } from '../../../model/change';
import type { Command, Commands, Context, Result } from '../command';
import { says } from '../phrases';

/** Confirming leaves the rows in their places, and moves on even from one that was settled already. */
function confirmAndGo(context: Context, after: Selection): Result {
  const outcome = confirm(context);
  return 'refused' in outcome ? { select: after } : { ...outcome, selection: { ...outcome.selection, after } };
}

function confirmAndTriage(context: Context): Result {
  const { episode, selection, view } = context;
  const outcome = confirm(context);
  return 'refused' in outcome
    ? { select: onward(episode.rows, view.filter, selection) }
    : thenOnward(context, view.filter, outcome);
}

const reading = (number: number): Command => ({
  label: { en: `Take reading ${number}`, zh: `采用方案 ${number}`, ja: `候補 ${number} を採用` },
  keys: [String(number)],
  act(context) {
    const { episode, selection, view } = context;
    const found = view.offered;
    const rows = found?.episode === episode && found.row === selection.row && found.readings[number - 1]?.rows;
    if (!rows) return refuse(says.noReading);
    return thenOnward(context, view.filter, takeReading(context, found.at, found.count, rows));
  },
});

export const deciding = {
  confirm: { label: labels.confirm, keys: ['Enter'], act: confirmAndTriage },
  confirmAndDown: {
    label: { en: 'Confirm and go down one row', zh: '确认并下移一行', ja: '確定して次の行へ' },
    keys: ['Shift+Enter'],
    act(context) {
      const { episode, selection, view } = context;
      const last = { ...selection, row: Math.max(selection.row, selection.anchor) };
      return confirmAndGo(context, stepRows(episode.rows, view.filter, last, 1));
    },
  },
  reading1: reading(1),
  reading2: reading(2),
  reading3: reading(3),
  drop: {
    label: { en: 'Drop or restore', zh: '弃用或恢复', ja: '除外・除外の解除' },
    keys: ['D', 'Delete'],
    act: (context) =>
      allDropped(context) ? dropOrRestore(context) : thenOnward(context, context.view.filter, dropOrRestore(context)),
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
