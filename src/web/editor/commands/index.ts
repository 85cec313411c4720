// The one table of commands. The keys, the toolbar, the menus, the palette, the key help and the tour all read it.
import type { Message } from '../../../base/message';
import type { Command } from '../state/command';
import { aligning } from './aligning';
import { splitting, trimming } from './cutting';
import { deciding } from './deciding';
import { general, viewing } from './general';
import { joining } from './joining';
import { linking, mending } from './mending';
import { moving } from './moving';

const table = {
  ...deciding,
  ...mending,
  ...joining,
  ...aligning,
  ...moving,
  ...viewing,
  ...general,
  ...splitting,
  ...trimming,
  ...linking,
};

export type CommandId = keyof typeof table;

export const COMMANDS: Readonly<Record<CommandId, Command>> = table;

const idsOf = (commands: Partial<typeof table>): CommandId[] => Object.keys(commands) as CommandId[];

export const COMMAND_IDS = idsOf(table);

export const GROUPS: readonly { readonly title: Message; readonly ids: readonly CommandId[] }[] = [
  { title: { en: 'Decide', zh: '判定', ja: '判定' }, ids: idsOf(deciding) },
  { title: { en: 'Mend', zh: '修改', ja: '修正' }, ids: idsOf(mending) },
  { title: { en: 'Join and mark', zh: '接续与标记', ja: '文と歌詞の操作' }, ids: idsOf(joining) },
  { title: { en: 'Align', zh: '对齐', ja: 'アライン' }, ids: idsOf(aligning) },
  { title: { en: 'Move about', zh: '移动', ja: '移動' }, ids: idsOf(moving) },
  { title: { en: 'View', zh: '视图', ja: '表示' }, ids: idsOf(viewing) },
  { title: { en: 'General', zh: '常规', ja: '全般' }, ids: idsOf(general) },
  { title: { en: 'While splitting', zh: '拆分时', ja: '分割の操作中' }, ids: idsOf(splitting) },
  { title: { en: 'While trimming', zh: '剪切时', ja: '一部除外の操作中' }, ids: idsOf(trimming) },
  { title: { en: 'While linking', zh: '配对时', ja: 'ペア作成の操作中' }, ids: idsOf(linking) },
];
