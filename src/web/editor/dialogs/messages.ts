import { plural, formatCount, type Message } from '../../../base/message';

export const messages = {
  commandOrRow: { en: 'A command, or a row number', zh: '命令或行号', ja: 'コマンドまたは行番号' },
  goToRow: (row: number) => ({ en: `Go to row ${row}`, zh: `转到第 ${row} 行`, ja: `${row} 行目へ移動` }),

  rebindHint: {
    en: 'To change a key, choose its command and press the new one.',
    zh: '要更改快捷键，请选择命令后按下新的键。',
    ja: 'キーを変更するには、コマンドを選んで新しいキーを押します。',
  },
  pressKey: { en: 'Press a key…', zh: '请按键…', ja: 'キーを押す…' },
  resetKeys: { en: 'Restore the default keys', zh: '恢复默认快捷键', ja: '既定のキーに戻す' },
  keyTaken: (key: string, from: Message) => ({
    en: `${key} no longer means “${from.en}”.`,
    zh: `${key} 不再对应“${from.zh}”。`,
    ja: `${key} は「${from.ja}」から外れました。`,
  }),

  note: { en: 'Note', zh: '备注', ja: 'メモ' },
  flag: { en: 'Flag', zh: '标记', ja: 'フラグを付ける' },
  unflag: { en: 'Remove the flag', zh: '取消标记', ja: 'フラグを外す' },

  scope: { en: 'In', zh: '范围', ja: '範囲' },
  thisEpisode: { en: 'This episode', zh: '本集', ja: 'このエピソード' },
  wholeSeries: { en: 'The whole series', zh: '整个系列', ja: 'シリーズ全体' },
  matches: (count: number) => ({
    en: `Found in ${plural(count, 'cue')}.`,
    zh: `在 ${formatCount(count)} 条字幕中找到。`,
    ja: `${formatCount(count)} 件の字幕で見つかりました。`,
  }),
  deleteAll: { en: 'Replace all with nothing', zh: '全部替换为空', ja: 'すべて空文字に置換' },
  replaced: (cues: number) => ({
    en: `Replaced in ${plural(cues, 'cue')}.`,
    zh: `已替换 ${formatCount(cues)} 条字幕。`,
    ja: `字幕 ${formatCount(cues)} 件で置換しました。`,
  }),

  shiftHint: (language: string) => ({
    en: `What is added to the times of the ${language} file, to match the other. Rows that nobody has judged are then aligned again.`,
    zh: `为与另一文件对齐而加到${language}字幕时间上的偏移。尚未判定的行随后会重新对齐。`,
    ja: `もう一方に合わせるために${language}字幕の時刻に足す値です。未判定の行は再アラインされます。`,
  }),
  secondsFrom: (time: string) => ({ en: `Seconds, from ${time}`, zh: `${time} 起的秒数`, ja: `${time} からの秒数` }),
  rate: { en: 'Speed ratio', zh: '速度比', ja: '速度比' },
  remove: { en: 'Remove', zh: '删除', ja: '削除' },
  removeBreak: { en: 'Remove this break', zh: '删除此分段', ja: 'この区切りを削除' },
  addBreak: (time: string) => ({ en: `Add a break at ${time}`, zh: `在 ${time} 处分段`, ja: `${time} で区切る` }),
  pinsAndShifts: { en: 'Pins and typed shifts', zh: '对应点与输入的偏移', ja: '対応点と入力したずれ' },
  pinAt: (time: string) => ({ en: `Pin at ${time}`, zh: `${time} 处的对应点`, ja: `${time} の対応点` }),
  typedShift: (seconds: string, from: string, to?: string) => ({
    en: `${seconds} s from ${from} to ${to ?? 'the end'}`,
    zh: `${from} 至${to ? ` ${to}` : '结尾'}：${seconds} 秒`,
    ja: `${from} から${to ? ` ${to} ` : '最後'}まで ${seconds} 秒`,
  }),
  applyShift: { en: 'Shift and re-align', zh: '偏移并重新对齐', ja: 'ずらして再アライン' },

  noRepeats: {
    en: 'Nothing here has been mended in another episode of the series.',
    zh: '本集没有已在同系列其他剧集中改好的内容。',
    ja: 'シリーズの他のエピソードで修正済みの箇所はありません。',
  },
  mendedIn: (row: number, name: string) => ({
    en: `Row ${row}, as in ${name}`,
    zh: `第 ${row} 行，同 ${name}`,
    ja: `${row} 行目（${name} より）`,
  }),
  where: { en: 'Where', zh: '位置', ja: '場所' },
  allMends: { en: 'Select all', zh: '全选', ja: 'すべて選択' },
  decline: { en: 'Not now', zh: '暂不', ja: '今はしない' },
  takeMends: { en: 'Use these rows', zh: '采用这些行', ja: 'これらの行を使う' },
};
