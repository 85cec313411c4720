// Merged backups have one set of corpus settings, the newest of each. Whoever cannot see the app's list is told so.
import { isEqual } from '../../base/equal';
import type { Message } from '../../base/message';
import { uncheckedItems } from '../../formats/backup/read';
import type { Setting } from '../../formats/backup/layout';
import { compareSetting, isCorpusSetting, type ChangedSetting } from '../corpus/merge-settings';
import type { Library } from '../library';
import { OWNER } from '../library/settings';

const KINDS: Record<ChangedSetting['kind'], Message> = {
  sets: { en: 'frozen sets', zh: '冻结的开发集和测试集', ja: '固定した開発・テストセット' },
  scores: { en: 'scores', zh: '分数', ja: 'スコア' },
  tag: { en: 'tags', zh: '标签', ja: 'タグ' },
  about: { en: 'data card', zh: '数据卡', ja: 'データカード' },
  choices: { en: 'corpus options', zh: '语料库选项', ja: 'コーパスのオプション' },
  lessons: { en: 'pairs to learn from', zh: '供学习的句对', ja: '学習用の対訳' },
  glossary: { en: 'glossary', zh: '术语表', ja: '用語集' },
};

/** They are a backup's first item. */
export async function readBackupSettings(backup: Blob): Promise<readonly Setting[]> {
  for await (const item of uncheckedItems(backup)) return item.is === 'settings' ? item.settings : [];
  return [];
}

/** Says in what the library's settings are not those of a backup that it was merged from, if they differ at all. */
export async function describeDifferences(library: Library, own: readonly Setting[]): Promise<Message | undefined> {
  // A hand-out carries none.
  if (!own.some((setting) => setting.key === OWNER || isCorpusSetting(setting))) return undefined;
  const values = new Map(own.map(({ key, value }) => [key, value]));
  const changes = (await library.settings.values())
    .filter(isCorpusSetting)
    .map(({ key, value }) => compareSetting(key, values.get(key) ?? null, value))
    .filter(({ from, to }) => !isEqual(from, to));
  const kinds = [...new Set(changes.map(({ kind }) => KINDS[kind]))];
  if (!kinds.length) return undefined;
  return {
    en: `Another backup has newer settings, which are used in place of this one's: ${kinds.map(({ en }) => en).join(', ')}.`,
    zh: `另一个备份的设置较新，因此取代了此备份的设置：${kinds.map(({ zh }) => zh).join('、')}。`,
    ja: `別のバックアップの設定のほうが新しいため、そちらを使います：${kinds.map(({ ja }) => ja).join('、')}。`,
  };
}
