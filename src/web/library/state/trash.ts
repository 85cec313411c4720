import { formatCount, plural } from '../../../base/message';
import type { Trashed } from '../../../services/library';
import { listTrash, purge, trashEpisodes } from '../../../services/library/trash';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { callWorker } from '../../kit/jobs';
import { notify } from '../../kit/notices';
import { lostToReplacement } from '../../team/state/restore';

export type { Trashed };

const messages = {
  gone: (count: number) => ({
    en: `${plural(count, 'episode')} ${count === 1 ? 'is' : 'are'} no longer in the trash, so this cannot be undone.`,
    zh: `有 ${formatCount(count)} 集已不在回收站里，无法撤销。`,
    ja: `${formatCount(count)} 話はもうゴミ箱にないため、元に戻せません。`,
  }),
  restored: { en: 'Restored.', zh: '已恢复。', ja: '復元しました。' },
  renamed: {
    en: 'Restored under this name, since another episode has its old one.',
    zh: '原名称已被另一集使用，因此以此名称恢复。',
    ja: '元の名前は別のエピソードが使っているため、この名前で復元しました。',
  },
};

export const useTrash = (): Trashed[] | undefined => useLibrary(listTrash);

/** Gives their slots in the trash. */
export const deleteEpisodes = (ids: readonly string[]): Promise<string[]> => trashEpisodes(library, ids);

export async function restoreEpisodes(slots: readonly string[]): Promise<void> {
  const { lost, renamed, gone } = await callWorker('backup', (api) => api.restoreFromTrash(slots));
  if (lost) notify(lostToReplacement(lost), { tone: 'warning' });
  if (gone) notify(messages.gone(gone), { tone: 'warning' });
  const files = renamed.map(({ series, name }) => ({ name: `${series} › ${name}`, message: messages.renamed }));
  if (files.length) notify(messages.restored, { tone: 'warning', files });
}

export const deleteForGood = (slots: readonly string[]): Promise<void> => purge(library, slots);
