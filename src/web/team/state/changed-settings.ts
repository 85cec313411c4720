import { formatCount, plural, type Locale, type Message } from '../../../base/message';
import { STEP_NAMES } from '../../../corpus/build/messages';
import type { CheckName, Rule, Settings } from '../../../corpus/settings';
import { takeBack, type ChangedSetting } from '../../../services/corpus/merge-settings';
import { library } from '../../../storage/library';
import { t } from '../../kit/locale';
import { notify, type FileOutcome } from '../../kit/notices';
import { save } from '../../kit/saving';
import { SETTING_NAMES, VALUE_NAMES } from './setting-names';

const messages = {
  changed: (file: string, count: number) => ({
    en: `“${file}” changed ${plural(count, 'corpus setting')}.`,
    zh: `“${file}”更改了 ${formatCount(count)} 项语料设置。`,
    ja: `「${file}」によりコーパスの設定が ${formatCount(count)} 件変わりました。`,
  }),
  keepMine: { en: 'Keep mine', zh: '保留我的设置', ja: '自分の設定に戻す' },
  setting: { en: 'Corpus setting', zh: '语料设置', ja: 'コーパスの設定' },
  quoted: ({ en, zh, ja }: Message) => ({ en: `“${en}”`, zh: `“${zh}”`, ja: `「${ja}」` }),
  added: { en: 'added', zh: '已添加', ja: '追加' },
  removed: { en: 'removed', zh: '已移除', ja: '削除' },
  replaced: { en: 'replaced', zh: '已替换', ja: '置き換え' },
};

const SUBJECTS = {
  sets: { en: 'Frozen sets', zh: '冻结的数据集', ja: '固定したセット' },
  scores: { en: 'Other people’s scores', zh: '外部得分', ja: '外部のスコア' },
  lessons: { en: 'Pairs to learn from', zh: '供学习的句对', ja: '学習用の対訳' },
  glossary: { en: 'Glossary', zh: '术语表', ja: '用語集' },
  tag: { en: 'Domain tag', zh: '领域标签', ja: 'ドメインタグ' },
  about: { en: 'Data card', zh: '数据卡', ja: 'データカード' },
} satisfies Record<string, Message>;

/** A list's member follows the list's name, as in `checks/ratio`. */
function nameOfChoice({ name, from, to }: ChangedSetting): string {
  const [, field, member] = /^([^/]*)\/?(.*)$/s.exec(name)!;
  // A later release may have settings that this one lacks.
  const known = SETTING_NAMES[field as keyof Settings] ?? messages.setting;
  if (field === 'rules') return `${t(known)} ${((to ?? from) as Rule).pattern}`;
  const check = field === 'checks' ? STEP_NAMES[member as CheckName] : undefined;
  return `${t(known)} ${check ? t(messages.quoted(check)) : member}`.trim();
}

function turn(values: unknown[], names: typeof VALUE_NAMES): Message {
  const inLocale = (locale: Locale): string =>
    values.map((value) => names[String(value)]?.[locale] ?? value).join(' → ');
  return { en: inLocale('en'), zh: inLocale('zh'), ja: inLocale('ja') };
}

function describe(change: ChangedSetting): FileOutcome {
  const { kind, name, from, to } = change;
  const how = from === undefined ? messages.added : to === undefined ? messages.removed : messages.replaced;
  if (kind !== 'choices') {
    const isShort = kind !== 'sets' && [from, to].every((value) => typeof value === 'string');
    return { name: `${t(SUBJECTS[kind])} ${name}`, message: isShort ? turn([from, to], {}) : how };
  }
  const isMember = /^(rules|heldSeries)\//.test(name) || [from, to].some((value) => typeof value === 'object');
  return { name: nameOfChoice(change), message: isMember ? how : turn([from, to], VALUE_NAMES) };
}

export function reportChangedSettings(file: string, changes: readonly ChangedSetting[]): void {
  if (!changes.length) return;
  notify(messages.changed(file, changes.length), {
    tone: 'warning',
    files: changes.map(describe),
    action: { label: messages.keepMine, run: () => save(() => takeBack(library, changes)) },
  });
}
