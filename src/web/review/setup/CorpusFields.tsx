import type { ReactNode } from 'react';
import type { Pair } from '../../../model/pair';
import type { Summary } from '../../../model/summary';
import type { Population, WorkflowId } from '../../../review/round/round';
import { DEFAULT_UNIT, UNITS, type Unit } from '../../../sentences/unit';
import { messages as exporting } from '../../export/messages';
import { Field } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { Notice } from '../../kit/Notice';
import { directionOf } from '../format';
import { messages as common } from '../messages';
import shared from '../review.module.css';
import { NumberField, numberIn, textIn } from './fields';
import { messages, PAIRS_WORDS } from './messages';
import styles from './setup.module.css';

const LONGEST = 10_000;

export function CorpusFields({
  summaries,
  workflow,
}: {
  summaries: readonly Summary[];
  workflow: WorkflowId;
}): ReactNode {
  if (!summaries.length) return <Notice>{t(messages.emptyLibrary)}</Notice>;
  const bothWays = summaries.flatMap(({ languages: [a, b] }): Pair<string>[] => [
    [a, b],
    [b, a],
  ]);
  const directions = new Map(bothWays.map((languages) => [languages.join(' '), languages]));
  const series = [...new Set(summaries.map((summary) => summary.series))].filter(Boolean);
  return (
    <>
      <div className={styles.fields}>
        <Field label={t(common.direction)}>
          <select name="direction">
            {Array.from(directions, ([value, languages]) => (
              <option key={value} value={value}>
                {directionOf(languages)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={t(messages.series)}>
          <select name="series">
            <option value="">{t(messages.all)}</option>
            {series.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      </div>
      <details className={shared.details}>
        <summary>{t(messages.narrow)}</summary>
        <div className={styles.fields}>
          <Field label={t(messages.pairs)}>
            <select name="pairs">
              {Object.entries(PAIRS_WORDS).map(([value, label]) => (
                <option key={value} value={value}>
                  {t(label)}
                </option>
              ))}
            </select>
          </Field>
          <Field label={t(exporting.unit)}>
            <select name="unit" defaultValue={DEFAULT_UNIT}>
              {UNITS.map((unit) => (
                <option key={unit} value={unit}>
                  {t(exporting[unit])}
                </option>
              ))}
            </select>
          </Field>
          <Field label={t(messages.containing)}>
            <input name="containing" autoComplete="off" />
          </Field>
        </div>
        <div className={styles.fields}>
          <NumberField label={messages.shortest} name="shortest" max={LONGEST} blank={messages.any} />
          <NumberField label={messages.longest} name="longest" max={LONGEST} blank={messages.any} />
        </div>
      </details>
      {workflow === 'cleaning' && (
        <label>
          <input type="checkbox" name="spareSets" defaultChecked /> {t(messages.spareSets)}
        </label>
      )}
    </>
  );
}

export const filterIn = (form: FormData): Population => ({
  series: String(form.get('series')) || undefined,
  pairs: form.get('pairs') as Population['pairs'],
  unit: form.get('unit') as Unit,
  containing: textIn(form, 'containing') || undefined,
  shortest: numberIn(form, 'shortest'),
  longest: numberIn(form, 'longest'),
  spareSets: form.has('spareSets'),
});
