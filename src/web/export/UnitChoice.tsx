import type { ReactNode } from 'react';
import { UNITS, type Unit } from '../../sentences/unit';
import { t } from '../kit/locale';
import { Choices } from './Choices';
import { messages } from './messages';

export const UnitChoice = (props: { value: Unit; onChange: (unit: Unit) => void }): ReactNode => (
  <Choices label={t(messages.unit)} options={UNITS.map((unit) => [unit, t(messages[unit])])} {...props} />
);
