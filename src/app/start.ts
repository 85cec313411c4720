import { startAutomaticBackups } from './backup/folder';
import { watchWrites } from './backup/last';
import { watchDamage } from './damage';
import { notifyFailure } from './notices';
import { watchReleases } from './releases';

export function startApp(): void {
  // No failure goes unseen, wherever it starts.
  addEventListener('unhandledrejection', ({ reason }) => notifyFailure(reason));
  watchReleases();
  watchDamage();
  watchWrites();
  startAutomaticBackups();
}
