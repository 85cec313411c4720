import { migrateLastAction } from '../../migrations/library/last-action';
import { migrateRealigning } from '../../migrations/library/realigning';
import { library } from '../../storage/library';
import { keepFocus } from '../kit/focus';
import { ignoreRepeatedPresses, leaveKeysToInputMethods } from '../kit/input';
import { notifyFailure } from '../kit/notices';
import { rememberOwner } from '../people/state/annotator';
import { startAutomaticBackups } from '../team/state/folder';
import { watchWrites } from '../team/state/last';
import { watchDamage } from './damage';
import { watchReleases } from './releases';

export function startApp(): void {
  // No failure goes unseen, wherever it starts.
  addEventListener('unhandledrejection', ({ reason }) => notifyFailure(reason));
  ignoreRepeatedPresses();
  leaveKeysToInputMethods();
  keepFocus();
  watchReleases();
  watchDamage();
  watchWrites();
  rememberOwner();
  startAutomaticBackups();
  void migrateLastAction(library);
  void migrateRealigning(library);
}
