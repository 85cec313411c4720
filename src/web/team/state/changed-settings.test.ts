import { afterEach, expect, test, vi } from 'vitest';
import { t, useAppearance } from '../../kit/locale';
import { useNotices } from '../../kit/notices';
import { reportChangedSettings } from './changed-settings';

afterEach(() => {
  vi.restoreAllMocks();
  useNotices.setState([], true);
});

test('a merge names settings and their values in the reader’s language', () => {
  vi.spyOn(useAppearance, 'getState').mockReturnValue({ locale: 'ja' });
  reportChangedSettings('ann.awase', [
    { kind: 'choices', name: 'songs', from: false, to: true },
    { kind: 'choices', name: 'unit', from: 'sentence', to: 'row' },
    { kind: 'choices', name: 'size', from: 2000, to: 500 },
  ]);
  expect(useNotices.getState()[0].files.map(({ name, message }) => `${name}: ${t(message)}`)).toEqual([
    '歌を含める: オフ → オン',
    'ペアの単位: 文 → 行',
    '各セットのペア数: 2000 → 500',
  ]);
});
