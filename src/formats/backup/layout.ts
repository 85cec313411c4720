// A backup is a gzipped tar, so that it streams at any size and common tools open it. docs/backup-file.md has the layout.
import type { Bundle } from '../../model/episode';

export const BACKUP_VERSION = 1;

export const MANIFEST = 'awase-backup.json';
export const SETTINGS = 'settings.json';
export const CHECKSUMS = 'SHA256SUMS';

/** The name of any entry. */
export const ENTRY =
  /^(?:awase-backup\.json|settings\.json|SHA256SUMS|files\/[\da-f]{64}|episodes\/[^/]+\.jsonl|rounds\/\d+\.json)$/;

export interface Setting {
  readonly key: string;
  readonly value: unknown;
  readonly at: number;
}

/** A bundle carries only the source files that no earlier one has. */
export type BackupItem =
  | ({ readonly is: 'episode' } & Bundle)
  | { readonly is: 'settings'; readonly settings: readonly Setting[] }
  | { readonly is: 'round'; readonly part: unknown };

export const checksumLine = (hash: string, name: string): string => `${hash}  ${name}\n`;

/** Sorts by date, in local time, and tells what it holds. */
export function backupName(subject: string, at = new Date()): string {
  const local = new Date(at.getTime() - at.getTimezoneOffset() * 60_000);
  return `${subject} ${local.toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '')}.awase`;
}
