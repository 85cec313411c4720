import { useId, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Pair } from '../../../model/pair';
import type { Setup } from '../../../review/drawing/create';
import { MOST_ITEMS, type WorkflowId } from '../../../review/round/round';
import { WORKFLOWS } from '../../../review/round/workflows';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { JobProgress } from '../../kit/JobProgress';
import { Field } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { useListings } from '../../listings/state/listings';
import { messages as common } from '../messages';
import { workflowWords } from '../questions';
import { useReviewJob } from '../useReviewJob';
import { CorpusFields, filterIn } from './CorpusFields';
import { NumberField, numberIn, RulesFields, rulesIn, textIn } from './fields';
import { messages } from './messages';
import styles from './setup.module.css';
import { SystemFields, type SystemFiles } from './SystemFields';

const KINDS = [
  { id: 'adequacy', workflow: 'adequacy', name: workflowWords.adequacy.name, purpose: messages.corpusPurpose },
  { id: 'systems', workflow: 'adequacy', name: messages.systems, purpose: messages.systemsPurpose },
  { id: 'equivalence', workflow: 'equivalence', ...workflowWords.equivalence },
  { id: 'cleaning', workflow: 'cleaning', ...workflowWords.cleaning },
] as const;

const SAMPLE = 200;

const setupIn = (form: FormData, workflow: WorkflowId, unnamed: string): Setup => ({
  name: textIn(form, 'name') || unnamed,
  workflow,
  size: numberIn(form, 'size') ?? Infinity,
  seed: numberIn(form, 'seed') ?? 1,
  rules: rulesIn(form, workflow),
});

export function NewRound({ onClose }: { onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const formId = useId();
  const job = useReviewJob();
  const summaries = useListings();
  const [kind, setKind] = useState<(typeof KINDS)[number]>(KINDS[0]);
  const [files, setFiles] = useState<SystemFiles>({ test: [], outputs: [] });
  const { workflow } = kind;
  const isOfSystems = kind.id === 'systems';
  const isReady = isOfSystems ? files.test.length && files.outputs.length : summaries?.length;

  async function create(form: FormData): Promise<void> {
    const setup = setupIn(form, workflow, t(kind.name));
    const languages = textIn(form, 'direction').split(' ') as unknown as Pair<string>;
    const id = await job.call((api, onProgress) =>
      isOfSystems
        ? api.drawFromSystems(
            setup,
            files.test,
            files.outputs.map(({ file, name }) => new File([file], name)),
          )
        : api.drawFromCorpus(setup, languages, filterIn(form), onProgress),
    );
    if (id) navigate(`/${id}`);
  }

  const actions = (
    <Button look="primary" type="submit" form={formId} disabled={job.running || !isReady}>
      {t(messages.create)}
    </Button>
  );
  return (
    <Dialog wide title={t(common.newRound)} onClose={onClose} actions={actions}>
      <form
        id={formId}
        className={styles.split}
        onSubmit={(event) => {
          event.preventDefault();
          void create(new FormData(event.currentTarget));
        }}
      >
        <div className={styles.kinds} role="radiogroup" aria-label={t(common.workflow)}>
          {KINDS.map((other) => (
            <label key={other.id}>
              <input type="radio" name="kind" checked={other === kind} onChange={() => setKind(other)} />
              <strong>{t(other.name)}</strong>
              <small>{t(other.purpose)}</small>
            </label>
          ))}
        </div>
        <div className={styles.form}>
          <Field label={t(common.name)}>
            <input name="name" maxLength={100} placeholder={t(kind.name)} autoComplete="off" />
          </Field>
          {isOfSystems ? (
            <SystemFields files={files} onChange={setFiles} />
          ) : (
            summaries && <CorpusFields summaries={summaries} workflow={workflow} />
          )}
          <div className={styles.fields}>
            <NumberField label={messages.size} name="size" value={SAMPLE} max={MOST_ITEMS} blank={messages.all} />
            <NumberField label={messages.seed} name="seed" value={1} min={0} max={2 ** 31 - 1} />
          </div>
          <RulesFields key={workflow} workflow={workflow} rules={WORKFLOWS[workflow].defaults} />
          <JobProgress job={job} label={t(messages.drawing)} />
        </div>
      </form>
    </Dialog>
  );
}
