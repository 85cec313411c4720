// Backups to a folder chosen once, where the browser allows it.
import { create } from 'zustand';
import { causeOf } from '../../../base/errors';
import type { Message } from '../../../base/message';
import { listUnfinishedRestores } from '../../../services/backup/unfinished';
import { readLocal, writeLocal } from '../../../services/library/local';
import { library } from '../../../storage/library';
import { callWorker } from '../../kit/jobs';
import { notify } from '../../kit/notices';
import { lastBackup, makeFullBackup, useLastWrite } from './last';

// Chromium's additions to the File System API, which TypeScript's library lacks.
type Permission = (options: { mode: 'readwrite' }) => Promise<PermissionState>;
type Folder = FileSystemDirectoryHandle & { queryPermission: Permission; requestPermission: Permission };
declare const showDirectoryPicker: ((options: { id: string; mode: 'readwrite' }) => Promise<Folder>) | undefined;

export interface BackupFolder {
  readonly name?: string;
  /** The browser asks again after a restart, unless told to allow the folder on every visit. */
  readonly needsPermission?: boolean;
  readonly isWriting?: boolean;
  readonly failure?: Message;
}

const FOLDER = 'backup/folder';
const WRITE = { mode: 'readwrite' } as const;
const MINUTE = 60_000;
/** Backups are ten minutes apart, or further when they take long: at most a thirtieth of the time. */
const pauseAfter = (took: number): number => Math.max(10 * MINUTE, 30 * took);

const messages = {
  paused: {
    en: 'Automatic backups are paused until you allow the folder again.',
    zh: '自动备份已暂停，需要你再次允许访问该文件夹。',
    ja: 'フォルダーへのアクセスを再度許可するまで、自動バックアップは止まっています。',
  },
  allow: { en: 'Allow', zh: '允许', ja: '許可' },
  failed: (cause: Message): Message => ({
    en: `The automatic backup failed. ${cause.en}`,
    zh: `自动备份失败。${cause.zh}`,
    ja: `自動バックアップに失敗しました。${cause.ja}`,
  }),
};

export const useBackupFolder = create<BackupFolder>(() => ({}));

export const canChooseFolder = typeof showDirectoryPicker === 'function';

export async function chooseFolder(): Promise<void> {
  // Closing the picker rejects.
  const folder = await showDirectoryPicker?.({ id: 'backups', ...WRITE }).catch(() => undefined);
  if (!folder) return;
  await writeLocal(library, FOLDER, folder);
  await backUpIfDue(true);
}

export async function forgetFolder(): Promise<void> {
  await writeLocal(library, FOLDER, undefined);
  useBackupFolder.setState({}, true);
}

export async function allowFolder(): Promise<void> {
  await (await readLocal<Folder>(library, FOLDER))?.requestPermission(WRITE);
  await backUpIfDue();
}

async function isDue(): Promise<boolean> {
  // Half a library must not pass for the newest backup.
  if ((await listUnfinishedRestores(library)).length) return false;
  const { at, took } = await lastBackup();
  return Date.now() - at > pauseAfter(took) && useLastWrite.getState().at > at;
}

async function backUpIfDue(isAsked = false): Promise<void> {
  const folder = await readLocal<Folder>(library, FOLDER);
  if (!folder) return;
  const before = useBackupFolder.getState();
  const needsPermission = (await folder.queryPermission(WRITE)) !== 'granted';
  useBackupFolder.setState({ name: folder.name, needsPermission });
  if (needsPermission) {
    if (!before.needsPermission)
      notify(messages.paused, { tone: 'warning', action: { label: messages.allow, run: allowFolder } });
    return;
  }
  // The lock keeps several tabs from each writing one.
  await navigator.locks.request('awase/backup', { ifAvailable: !isAsked }, async (lock) => {
    if (!lock || !(isAsked || (await isDue()))) return;
    useBackupFolder.setState({ isWriting: true });
    const failure = await makeFullBackup(() =>
      callWorker('backup', (api, onProgress) => api.backUpToFolder(folder, onProgress)),
    ).then(({ record }) => record(), causeOf);
    useBackupFolder.setState({ isWriting: false, failure: failure ?? undefined });
    if (failure && !before.failure) notify(messages.failed(failure), { tone: 'error' });
  });
}

export function startAutomaticBackups(): void {
  // A database that cannot be read is reported by the screen that needs it, and not again every minute.
  const check = (): Promise<void> => backUpIfDue().catch(() => {});
  void check();
  setInterval(check, MINUTE);
}
