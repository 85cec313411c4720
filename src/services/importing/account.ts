// What became of each file of an import that had nobody to ask.
import type { Message } from '../../base/message';
import { titleOf } from '../../formats/training/lines';
import type { ImportBatch, ImportPlan, Leftover } from '../../importing';
import { LEFT_OVER } from '../../importing/messages';
import { isCopy, outlinePlan } from '../../importing/outline';
import type { ImportResult } from './align';

export type Outcome = 'aligned' | 'known' | 'copy' | 'alone' | 'unfit' | 'failed';

export interface FileOutcome {
  readonly path: string;
  readonly outcome: Outcome;
  readonly message: Message;
  /** As the app's report has it. */
  readonly needsDecision: boolean;
  readonly series?: string;
}

const messages = {
  aligned: (title: string): Message => ({
    en: `Aligned, as ${title}.`,
    zh: `已对齐，即 ${title}。`,
    ja: `${title} として対応付けました。`,
  }),
  unconfirmed: (partner: string): Message => ({
    en: `Aligned with ${partner}, but their content does not confirm that they belong together.`,
    zh: `已与 ${partner} 对齐，但无法从内容确认二者相互对应。`,
    ja: `${partner} と対応付けましたが、同じものかどうかは内容から確認できません。`,
  }),
  known: {
    en: 'A backup has this episode, so its copy is used.',
    zh: '备份中已有这一集，因此使用备份中的版本。',
    ja: 'このエピソードはバックアップにあるため、そちらを使います。',
  },
  changed: {
    en: 'It has changed since it was aligned, and the former version is used. To use this one, replace the file in the app’s editor.',
    zh: '该文件在对齐之后有过改动，使用的仍是旧版本。如需改用此版本，请在应用的编辑器中替换文件。',
    ja: '対応付けの後に変更されましたが、以前の版を使います。この版を使うには、アプリのエディターでファイルを差し替えてください。',
  },
};

/** A file was meant to give something if its name promised a partner, or if no other file gives anything. */
function outcomeOf(leftover: Leftover, plan: ImportPlan): Outcome {
  if (isCopy(leftover)) return 'copy';
  if (leftover.why === 'different' || leftover.why === 'garbled' || !plan.episodes.length) return 'failed';
  if (leftover.why === 'overlap') return 'copy';
  return leftover.why === 'alone' ? 'alone' : 'unfit';
}

/** One for each file that was read, in the order given. `results` are in the plan's order. */
export function accountFor(
  { files }: ImportBatch,
  plan: ImportPlan,
  results: readonly (ImportResult | undefined)[],
): FileOutcome[] {
  const found = new Map<number, Omit<FileOutcome, 'path'>>();
  for (const leftover of plan.leftovers) {
    const { file, why, other = file } = leftover;
    const message = LEFT_OVER[why](files[other].path);
    found.set(file, { outcome: outcomeOf(leftover, plan), message, needsDecision: false });
  }
  for (const { series, items } of outlinePlan(files, plan)) {
    for (const item of items) {
      const { needsDecision } = item;
      if ('leftover' in item) {
        found.set(item.leftover.file, { ...found.get(item.leftover.file)!, needsDecision, series });
        continue;
      }
      const [proposal, result] = [plan.episodes[item.at], results[item.at]];
      const [left, right] = proposal.files;
      const outcome = result?.cause ? 'failed' : result?.is === 'added' ? 'aligned' : 'known';
      const message = result?.cause ?? (outcome === 'known' ? messages.known : messages.aligned(titleOf(proposal)));
      const plain = { outcome, message, needsDecision: false } as const;
      // One original may serve several translations.
      if (found.get(right)?.outcome !== 'aligned') found.set(right, plain);
      const isAsked = needsDecision && outcome === 'aligned';
      found.set(left, isAsked ? { outcome, message: messages.unconfirmed(files[right].path), needsDecision } : plain);
      for (const id of result?.changed ?? [])
        found.set(id, { outcome, message: messages.changed, needsDecision: true });
    }
  }
  return files.map(({ id, path }) => ({ path, ...found.get(id)! }));
}
