import { plural, formatCount, type Message } from '../../base/message';
import { REASONS } from '../../extract/reasons';
import type { Absent } from '../../importing/restyle';
import type { CueKind } from '../../model/cue';

export const KINDS: Record<CueKind, Message> = {
  dialogue: { en: 'Dialogue', zh: '对白', ja: 'せりふ' },
  lyric: { en: 'Lyrics', zh: '歌词', ja: '歌詞' },
  sign: { en: 'Signs', zh: '屏幕文字', ja: '画面文字' },
  note: { en: 'Notes', zh: '注释', ja: '注釈' },
  credit: { en: 'Credits', zh: '制作信息', ja: 'クレジット' },
  reading: { en: 'Readings', zh: '注音', ja: 'ルビ' },
  sound: { en: 'Sounds', zh: '音效', ja: '効果音' },
  effect: { en: 'Effects', zh: '特效', ja: 'エフェクト' },
};

export const WHY: Record<Absent['rule'], Message> = {
  ...REASONS,
  'other-language': { en: 'Not in its column’s language', zh: '不是所在栏的语言', ja: '列の言語と異なる' },
  kept: { en: 'Kept in the episode', zh: '已保留在剧集中', ja: 'エピソードに残している' },
};

export const messages = {
  title: { en: 'Styles and what was set aside', zh: '样式与搁置内容', ja: 'スタイルと対象外の字幕' },
  intro: {
    en: 'Dialogue and lyrics are aligned; the rest is set aside. Applying a change keeps your edits, and can be undone.',
    zh: '对白和歌词参与对齐，其余内容被搁置。应用更改会保留你的编辑，也可以撤销。',
    ja: 'せりふと歌詞を対応付け、それ以外は対象外にします。変更を適用しても編集は残り、あとから元に戻せます。',
  },
  working: { en: 'Reading the files…', zh: '正在读取文件…', ja: 'ファイルを読み込み中…' },
  style: { en: 'Style', zh: '样式', ja: 'スタイル' },
  noStyle: { en: 'Whole file', zh: '整个文件', ja: 'ファイル全体' },
  samples: { en: 'Samples', zh: '示例', ja: '例' },
  events: { en: 'Events', zh: '条数', ja: '件数' },
  setAside: { en: 'Set aside', zh: '已搁置', ja: '対象外' },
  language: { en: 'Language', zh: '语言', ja: '言語' },
  kind: { en: 'Kind', zh: '类别', ja: '種類' },
  languageOf: (style: string) => ({ en: `Language of ${style}`, zh: `${style} 的语言`, ja: `${style} の言語` }),
  kindOf: (style: string) => ({ en: `Kind of ${style}`, zh: `${style} 的类别`, ja: `${style} の種類` }),
  asFound: (value: string) => ({ en: `${value} (found)`, zh: `${value}（自动）`, ja: `${value}（自動）` }),
  automatic: { en: 'As found', zh: '自动', ja: '自動' },
  mixed: { en: 'Mixed', zh: '多种语言', ja: '複数の言語' },
  unknown: { en: 'Unknown', zh: '未知', ja: '不明' },
  show: { en: 'Show', zh: '显示', ja: '表示' },
  allButEffects: { en: 'All but effects', zh: '特效以外的全部', ja: 'エフェクト以外すべて' },
  search: { en: 'Search text or style', zh: '搜索文字或样式', ja: 'テキストやスタイルを検索' },
  where: { en: 'Time or line', zh: '时间或行号', ja: '時刻・行' },
  text: { en: 'Text', zh: '文字', ja: 'テキスト' },
  why: { en: 'Why', zh: '原因', ja: '理由' },
  keep: { en: 'Bring back', zh: '恢复', ja: '戻す' },
  keepOne: (text: string) => ({ en: `Bring back ${text}`, zh: `恢复 ${text}`, ja: `${text} を戻す` }),
  nothing: { en: 'Nothing here.', zh: '没有内容。', ja: '該当するものはありません。' },
  line: (line: number) => ({ en: `Line ${line}`, zh: `第 ${line} 行`, ja: `${line} 行目` }),
  unreadable: (count: number) => ({
    en: `${plural(count, 'line')} could not be read`,
    zh: `有 ${formatCount(count)} 行无法读取`,
    ja: `${formatCount(count)} 行を読み取れませんでした`,
  }),
  wholeSeries: (count: number) => ({
    en: `Apply style changes to the whole series (${plural(count, 'episode')})`,
    zh: `将样式更改应用于整个系列（${formatCount(count)} 集）`,
    ja: `スタイルの変更をシリーズ全体（${formatCount(count)} 話）に適用`,
  }),
  apply: { en: 'Apply', zh: '应用', ja: '適用' },
  applied: (count: number) => ({
    en: `Changed ${plural(count, 'episode')}.`,
    zh: `已更改 ${formatCount(count)} 集。`,
    ja: `${formatCount(count)} 話を変更しました。`,
  }),
  spared: (count: number) => ({
    en: `${plural(count, 'cue')} stayed in place, in rows that were edited or confirmed. Drop any that you do not want.`,
    zh: `有 ${formatCount(count)} 条字幕位于已编辑或已确认的行中，因此保持原样。不需要的请弃用。`,
    ja: `編集済みまたは確定済みの行にある ${formatCount(count)} 件の字幕はそのまま残しました。不要なものは除外してください。`,
  }),
  failed: (names: string, cause: Message) => ({
    en: `Not changed: ${names}. ${cause.en}`,
    zh: `未更改：${names}。${cause.zh}`,
    ja: `変更できませんでした：${names}。${cause.ja}`,
  }),
};
