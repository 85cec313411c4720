import { formatCount, plural, type Message } from '../../../base/message';
import type { Rule } from '../../../corpus/settings';
import { takeBack, type ChangedSetting } from '../../../services/corpus/merge-settings';
import { library } from '../../../storage/library';
import { t } from '../../kit/locale';
import { notify, type FileOutcome } from '../../kit/notices';
import { save } from '../../kit/saving';

const messages = {
  changed: (file: string, count: number) => ({
    en: `“${file}” changed ${plural(count, 'corpus setting')}.`,
    zh: `“${file}”更改了 ${formatCount(count)} 项语料设置。`,
    ja: `「${file}」によりコーパスの設定が ${formatCount(count)} 件変わりました。`,
  }),
  keepMine: { en: 'Keep mine', zh: '保留我的设置', ja: '自分の設定に戻す' },
  added: { en: 'added', zh: '已添加', ja: '追加' },
  removed: { en: 'removed', zh: '已移除', ja: '削除' },
  replaced: { en: 'replaced', zh: '已替换', ja: '置き換え' },
};

const SUBJECTS = {
  sets: { en: 'Frozen sets', zh: '冻结的数据集', ja: '固定したセット' },
  scores: { en: 'Other people’s scores', zh: '外部得分', ja: '外部のスコア' },
  glossary: { en: 'Glossary', zh: '术语表', ja: '用語集' },
  tag: { en: 'Domain tag', zh: '领域标签', ja: 'ドメインタグ' },
  about: { en: 'Data card', zh: '数据卡', ja: 'データカード' },
  choices: { en: 'Corpus setting', zh: '语料设置', ja: 'コーパスの設定' },
  rule: { en: 'Corpus rule', zh: '语料规则', ja: 'コーパスのルール' },
} satisfies Record<string, Message>;

function describe({ kind, name, from, to }: ChangedSetting): FileOutcome {
  const how = from === undefined ? messages.added : to === undefined ? messages.removed : messages.replaced;
  if (kind === 'choices' && name.startsWith('rules/'))
    return { name: `${t(SUBJECTS.rule)} ${((to ?? from) as Rule).pattern}`, message: how };
  const isShort = kind !== 'sets' && [from, to].every((value) => value !== undefined && typeof value !== 'object');
  const turn = `${from} → ${to}`;
  return { name: `${t(SUBJECTS[kind])} ${name}`, message: isShort ? { en: turn, zh: turn, ja: turn } : how };
}

export function reportChangedSettings(file: string, changes: readonly ChangedSetting[]): void {
  if (!changes.length) return;
  notify(messages.changed(file, changes.length), {
    tone: 'warning',
    files: changes.map(describe),
    action: { label: messages.keepMine, run: () => save(() => takeBack(library, changes)) },
  });
}
