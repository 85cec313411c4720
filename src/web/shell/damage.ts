import { formatCount, plural, type Message } from '../../base/message';
import { countDamaged, watchLibrary } from '../../storage/live';
import { notify } from '../kit/notices';

const someDamaged = (count: number): Message => ({
  en: `${plural(count, 'episode')} could not be read, and exports and backups leave ${count === 1 ? 'it' : 'them'} out. Restore a backup, or download the source files from the library and import them again.`,
  zh: `有 ${formatCount(count)} 集无法读取，导出和备份都不会包含。请恢复备份，或从资料库下载源文件后重新导入。`,
  ja: `${formatCount(count)} 話を読み込めず、エクスポートとバックアップから除かれます。バックアップを復元するか、ライブラリから元のファイルをダウンロードして再インポートしてください。`,
});

/** A scan passes over a damaged episode, so whichever screen started it must hear that something is missing. */
export function watchDamage(): void {
  let known = 0;
  const tell = (count: number): void => {
    if (count > known) notify(someDamaged(count), { tone: 'error' });
    known = count;
  };
  // A database that does not open is reported by the screen that needs it.
  watchLibrary(countDamaged, tell, () => {});
}
