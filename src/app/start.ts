import { startAutomaticBackups } from './backup/folder';
import { watchWrites } from './backup/last';
import { notifyFailure } from './notices';
import { watchReleases } from './releases';

export function startApp(): void {
  // No failure goes unseen, wherever it starts.
  addEventListener('unhandledrejection', ({ reason }) => notifyFailure(reason));
  watchReleases();
  watchWrites();
  startAutomaticBackups();
}
