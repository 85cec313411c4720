import type { Message } from './message';

/** A failure whose cause the user can act on. Any other error is a fault of ours or of the machine. */
export class Problem extends Error {
  constructor(readonly localized: Message) {
    super(localized.en);
  }
}

const DISK_FULL: Message = {
  en: 'The browser has no room left to store it. Free some disk space, or empty the trash.',
  zh: '浏览器的存储空间已满。请释放磁盘空间，或清空回收站。',
  ja: 'ブラウザーの保存領域がいっぱいです。ディスクの空きを増やすか、ゴミ箱を空にしてください。',
};

export function causeOf(error: unknown): Message {
  if (error instanceof Problem) return error.localized;
  // The database wraps the errors that pass through it.
  const { inner, name, message: detail = String(error) } = Object(error) as Partial<Error> & { inner?: unknown };
  if (inner) return causeOf(inner);
  if (name === 'QuotaExceededError') return DISK_FULL;
  return { en: `Something went wrong: ${detail}`, zh: `出错了：${detail}`, ja: `エラーが発生しました：${detail}` };
}
