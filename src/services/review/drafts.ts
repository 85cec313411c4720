// Answers that are begun and not yet given, by task. They stay in this browser.
import type { Library } from '../library';
import { writeLocal } from '../library/local';

const PREFIX = 'review-draft/';

export const readDrafts = (library: Library): Promise<Record<string, unknown>> =>
  library.snapshot(async () => {
    const keys = await library.local.keys(PREFIX);
    const drafts = await library.local.getMany(keys);
    return Object.fromEntries(keys.map((key, at) => [key.slice(PREFIX.length), drafts[at]]));
  });

/** With no draft, the task's is deleted. */
export const writeDraft = (library: Library, task: string, draft: unknown): Promise<void> =>
  writeLocal(library, PREFIX + task, draft);
