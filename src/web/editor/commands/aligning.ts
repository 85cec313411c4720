import { labels } from '../../../editing/messages';
import { repairSlips } from '../../../editing/slips';
import { pin } from '../../../editing/timing';
import { isTimed } from '../../../model/episode';
import { SIDES } from '../../../model/pair';
import { hasStyles, type Commands, type CommandContext, type Result } from '../state/command';
import { slipsIn, useMeaning } from '../state/meaning';
import { realignAround } from '../state/realigning';
import { pickedPlaces } from './mending';

/** Pins the picked cue to the focused one, and links them; with none picked, the focused row's two sides. */
function pinPicked(context: CommandContext): Result {
  const { episode, selection, view } = context;
  const places = view.picked.length
    ? pickedPlaces(context)
    : SIDES.flatMap((side) =>
        episode.rows[selection.row].cells[side].map((_, piece) => ({ row: selection.row, side, piece })),
      );
  const pinned = pin(context, places);
  return 'refused' in pinned ? pinned : realignAround(context, labels.pin, pinned);
}

const replaceFile = (column: { en: string; zh: string; ja: string }) => ({
  en: `Replace the ${column.en} column’s file`,
  zh: `替换${column.zh}列的文件`,
  ja: `${column.ja}の列のファイルを差し替え`,
});

export const aligning = {
  realign: { label: labels.realign, keys: ['R'], act: (context) => realignAround(context, labels.realign) },
  pin: { label: labels.pin, keys: ['P'], suits: isTimed, act: pinPicked },
  shift: { label: labels.shift, keys: ['Shift+R'], suits: isTimed, act: () => ({ show: { dialog: 'shift' } }) },
  repeats: { label: labels.repeat, keys: ['G'], act: () => ({ show: { dialog: 'repeats' } }) },
  repairSlips: {
    label: labels.repairSlips,
    keys: [],
    suits: (episode) => !isTimed(episode),
    act: (context) => repairSlips(context, slipsIn(context.episode, useMeaning.getState())),
  },
  styles: {
    label: { en: 'Styles and what was set aside', zh: '样式与搁置内容', ja: 'スタイルと対象外の字幕' },
    keys: [],
    suits: hasStyles,
    act: () => ({ show: { dialog: 'styles' } }),
  },
  replaceLeft: {
    label: replaceFile({ en: 'left', zh: '左', ja: '左' }),
    keys: [],
    act: () => ({ show: { dialog: 'replaceLeft' } }),
  },
  replaceRight: {
    label: replaceFile({ en: 'right', zh: '右', ja: '右' }),
    keys: [],
    act: () => ({ show: { dialog: 'replaceRight' } }),
  },
} satisfies Commands;
