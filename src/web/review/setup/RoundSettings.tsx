import { useId, type FormEvent, type ReactNode } from 'react';
import type { Round } from '../../../review/round/round';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Field } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { messages as kit } from '../../kit/messages';
import { messages as common } from '../messages';
import { changeRound } from '../state/rounds';
import { TrashButton } from '../TrashButton';
import { RulesFields, rulesIn, textIn } from './fields';
import { messages } from './messages';
import styles from './setup.module.css';

interface Props {
  readonly round: Round;
  readonly people: readonly string[];
  readonly nameOf: (person: string) => string;
  readonly onSaved: () => void;
  readonly onClose: () => void;
}

export function RoundSettings({ round, people, nameOf, onSaved, onClose }: Props): ReactNode {
  const formId = useId();
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const groups = Object.fromEntries(people.map((person) => [`group/${person}`, textIn(form, `group/${person}`)]));
    changeRound(round.id, {
      ...groups,
      name: textIn(form, 'name') || round.name,
      rules: rulesIn(form, round.workflow),
    });
    onSaved();
    onClose();
  }
  const actions = (
    <>
      <TrashButton round={round} />
      <Button look="primary" type="submit" form={formId}>
        {t(kit.save)}
      </Button>
    </>
  );
  return (
    <Dialog title={t(messages.settings)} onClose={onClose} actions={actions}>
      <form id={formId} className={styles.form} onSubmit={submit}>
        <Field label={t(common.name)}>
          <input name="name" maxLength={100} defaultValue={round.name} autoComplete="off" />
        </Field>
        <RulesFields workflow={round.workflow} rules={round.rules} />
        {people.length > 0 && (
          <fieldset className={styles.groups}>
            <legend>{t(messages.groups)}</legend>
            <small>{t(messages.groupsHelp)}</small>
            {people.map((person) => (
              <label key={person}>
                <span>{nameOf(person)}</span>
                <input name={`group/${person}`} maxLength={40} defaultValue={round.groups.get(person)} />
              </label>
            ))}
          </fieldset>
        )}
      </form>
    </Dialog>
  );
}
