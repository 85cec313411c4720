import { useState, type ReactNode } from 'react';
import { Button } from '../kit/Button';
import { Field, Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import { useNames } from './state/annotator';
import { carryOnAs, messages as team, useOtherPeople } from './state/carry-on';
import { messages } from './messages';

/** Lets someone who has moved to another browser be the person that the library already knows. */
export function CarryOn(): ReactNode {
  const people = useOtherPeople();
  const nameOf = useNames();
  const [chosen, setChosen] = useState('');
  if (!people.length) return null;
  return (
    <div>
      <Field label={t(messages.carryOnAs)}>
        <select value={chosen} onChange={({ target }) => setChosen(target.value)}>
          <option value="" />
          {people.map((id) => (
            <option key={id} value={id}>
              {nameOf(id)}
            </option>
          ))}
        </select>
      </Field>
      <small>{t(messages.whyCarryOn)}</small>
      {people.includes(chosen) && (
        <Inline>
          <Button onClick={() => void carryOnAs(chosen)}>{t(team.carryOn)}</Button>
        </Inline>
      )}
    </div>
  );
}
