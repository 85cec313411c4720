export { isBackup, readBackup } from './read';
export { writeBackup } from './write';
