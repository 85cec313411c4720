export { claimEdits, commit, mayEdit, replay } from './edits';
export { openEpisode, takeOver } from './open';
export { select, useSession, type Session } from './store';
