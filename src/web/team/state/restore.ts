import { formatCount, plural, type Message } from '../../../base/message';
import type { Restored } from '../../../services/backup/restore';
import { callWorker, type JobControl } from '../../kit/jobs';

/** Adds a backup's episodes to the library, merges those that it has, and says what came of it. */
export async function restoreBackup(backup: Blob, control?: JobControl): Promise<Message> {
  return outcomeOf(await callWorker('backup', (api, onProgress) => api.restore(backup, onProgress), control));
}

function outcomeOf({ added, merged, unchanged, disputed, reviews }: Restored): Message {
  const [a, m, u, d] = [added, merged, unchanged, disputed].map(formatCount);
  const sentences: (Message | 0)[] = [
    {
      en: `${plural(added, 'episode')} added, ${m} merged, ${u} with nothing new. `,
      zh: `新增 ${a} 集，合并 ${m} 集，${u} 集没有新内容。`,
      ja: `追加 ${a} 話、統合 ${m} 話、変更なし ${u} 話。`,
    },
    disputed && {
      en: `People disagree on ${plural(disputed, 'row')}, marked as doubtful. `,
      zh: `${d} 行存在分歧，已标为存疑。`,
      ja: `${d} 行で判断が分かれ、要確認になっています。`,
    },
    reviews && { en: 'Review rounds were brought up to date.', zh: '评审轮次已更新。', ja: 'レビューも更新しました。' },
  ];
  const joined = (locale: keyof Message): string =>
    sentences
      .map((message) => (message ? message[locale] : ''))
      .join('')
      .trim();
  return { en: joined('en'), zh: joined('zh'), ja: joined('ja') };
}
