import { FILTERS, nextRow, type RowFilter } from '../../../editing/navigate';
import { isTimed } from '../../../model/episode';
import { selectRow } from '../../../model/change';
import { chooseFile } from '../../kit/choose-file';
import { notify, notifyFailure } from '../../kit/notices';
import { replay, select } from '../../session';
import type { Command, Commands, CommandContext, Result } from '../state/command';
import { currentGuide } from '../state/guide';
import { holdKeys, releaseKeys } from '../state/held-keys';
import { resizeText, zoomTimeline } from '../state/looks';
import { attachMedia, playSelection, useMedia } from '../state/media';
import { FILTER_NAMES, says } from '../state/messages';
import { findNext } from '../state/series';
import { copySelection } from './copy';

const chooseMedia = (): void => chooseFile('video/*,audio/*,.mkv', attachMedia);

function showOnly({ episode, selection }: CommandContext, filter: RowFilter): Result {
  const row = nextRow(episode.rows, selection.row - 1, 1, FILTERS[filter]) ?? selection.row;
  if (row !== selection.row) select(selectRow(row, selection.side));
  return { show: { filter } };
}

function nextFilter(context: CommandContext): Result {
  const filters = Object.keys(FILTERS) as RowFilter[];
  const later = filters.slice(filters.indexOf(context.view.filter) + 1);
  return showOnly(context, later.find((filter) => context.episode.rows.some(FILTERS[filter])) ?? 'all');
}

const showing = (filter: RowFilter): Command => ({
  label: says.show(FILTER_NAMES[filter]),
  keys: [],
  act: (context) => showOnly(context, filter),
});

export const viewing = {
  nextFilter: {
    label: { en: 'Show the next kind of row', zh: '切换显示的行', ja: '表示する行を切り替え' },
    keys: ['V'],
    act: nextFilter,
  },
  all: showing('all'),
  doubtful: showing('doubtful'),
  unpaired: showing('unpaired'),
  dropped: showing('dropped'),
  flagged: showing('flagged'),
  origin: {
    label: { en: 'Show the original cue', zh: '显示原始字幕', ja: '元の字幕を表示' },
    keys: ['O'],
    act: ({ view }) => ({ show: { showsOrigin: !view.showsOrigin } }),
  },
  play: {
    label: { en: 'Play the row', zh: '播放本行', ja: 'この行を再生' },
    keys: ['Space'],
    suits: isTimed,
    act: (context) => (useMedia.getState().file ? playSelection(context) : chooseMedia()),
  },
  attach: {
    label: { en: 'Attach a video or audio file', zh: '关联视频或音频文件', ja: '動画・音声ファイルを開く' },
    keys: [],
    suits: isTimed,
    act: chooseMedia,
  },
  zoomIn: {
    label: { en: 'Zoom the timeline in', zh: '放大时间轴', ja: 'タイムラインを拡大' },
    keys: ['+', '='],
    suits: isTimed,
    act: () => zoomTimeline(1.5),
  },
  zoomOut: {
    label: { en: 'Zoom the timeline out', zh: '缩小时间轴', ja: 'タイムラインを縮小' },
    keys: ['-'],
    suits: isTimed,
    act: () => zoomTimeline(1 / 1.5),
  },
  larger: { label: { en: 'Larger text', zh: '增大字号', ja: '文字を大きく' }, keys: ['>'], act: () => resizeText(2) },
  smaller: {
    label: { en: 'Smaller text', zh: '减小字号', ja: '文字を小さく' },
    keys: ['<'],
    act: () => resizeText(-2),
  },
} satisfies Commands;

async function nextEpisode({ episode }: CommandContext): Promise<void> {
  holdKeys();
  // A queue has its own order.
  const next = !currentGuide() && (await findNext(episode).catch(notifyFailure));
  if (next) return location.assign(`#/episode/${next.id}?doubt`);
  releaseKeys();
  notify(says.noNextEpisode);
}

function replayStep(is: 'undo' | 'redo'): void {
  (currentGuide()?.replay ?? replay)(is);
}

export const general = {
  undo: { label: { en: 'Undo', zh: '撤销', ja: '元に戻す' }, keys: ['Ctrl+Z'], act: () => replayStep('undo') },
  redo: {
    label: { en: 'Redo', zh: '重做', ja: 'やり直す' },
    keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
    act: () => replayStep('redo'),
  },
  copy: { label: { en: 'Copy the rows', zh: '复制所选行', ja: '行をコピー' }, keys: ['Ctrl+C'], act: copySelection },
  export: {
    label: { en: 'Export', zh: '导出', ja: 'エクスポート' },
    keys: ['Ctrl+E'],
    act: () => ({ show: { dialog: 'export' } }),
  },
  nextEpisode: { label: { en: 'Next episode', zh: '下一集', ja: '次のエピソード' }, keys: ['J'], act: nextEpisode },
  palette: {
    label: { en: 'Commands', zh: '命令', ja: 'コマンド' },
    keys: ['Ctrl+K'],
    act: () => ({ show: { dialog: 'palette' } }),
  },
  keys: { label: { en: 'Keys', zh: '快捷键', ja: 'キー' }, keys: ['?'], act: () => ({ show: { dialog: 'keys' } }) },
  tour: {
    label: { en: 'Take the tour', zh: '查看导览', ja: 'ツアーを見る' },
    keys: [],
    act: () => ({ show: { isTouring: true } }),
  },
} satisfies Commands;
