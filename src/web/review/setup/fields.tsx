import type { ReactNode } from 'react';
import type { Message } from '../../../base/message';
import type { Rules, WorkflowId } from '../../../review/round/round';
import { WORKFLOWS } from '../../../review/round/workflows';
import { Field } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { questionWords } from '../questions';
import { messages } from './messages';
import styles from './setup.module.css';

const MOST_NEEDED = 25;

interface NumberProps {
  readonly label: Message;
  readonly name: string;
  readonly value?: number;
  readonly min?: number;
  readonly max: number;
  /** What leaving it empty means. Without it, a number is required. */
  readonly blank?: Message;
}

export function NumberField({ label, name, value, min = 1, max, blank }: NumberProps): ReactNode {
  return (
    <Field label={t(label)}>
      <input
        type="number"
        {...{ name, min, max }}
        defaultValue={value}
        required={!blank}
        placeholder={blank && t(blank)}
      />
    </Field>
  );
}

export const textIn = (form: FormData, name: string): string => String(form.get(name) ?? '').trim();

export const numberIn = (form: FormData, name: string): number | undefined =>
  textIn(form, name) ? Number(form.get(name)) : undefined;

export function RulesFields({ workflow, rules }: { workflow: WorkflowId; rules: Rules }): ReactNode {
  const [first, ...later] = WORKFLOWS[workflow].questions.map((question) => (
    <NumberField
      key={question}
      label={questionWords[question].need}
      name={question}
      value={rules.needs[question]}
      max={MOST_NEEDED}
    />
  ));
  return (
    <div className={styles.fields}>
      {first}
      {rules.objections && (
        <NumberField label={messages.objections} name="objections" value={rules.objections} max={MOST_NEEDED} />
      )}
      {later}
    </div>
  );
}

export function rulesIn(form: FormData, workflow: WorkflowId): Rules {
  const needs = Object.fromEntries(
    WORKFLOWS[workflow].questions.map((question) => [question, numberIn(form, question)]),
  );
  const objections = numberIn(form, 'objections');
  // Lowering the judges lowers the objections with them: more objections than judges could never be had.
  return { needs, objections: objections && Math.min(objections, needs.fluency ?? objections) };
}
