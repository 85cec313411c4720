export { commit, mayEdit, redo, undo } from './edits';
export { openEpisode, takeOver } from './open';
export { select, useSession, type Session } from './store';
