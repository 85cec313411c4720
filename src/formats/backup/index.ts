export { readBackup, startsAsBackup } from './read';
export { writeBackup } from './write';
