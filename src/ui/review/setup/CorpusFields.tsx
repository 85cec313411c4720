import type { ReactNode } from 'react';
import { say } from '../../../app/locale';
import type { Pair } from '../../../model/pair';
import type { Summary } from '../../../model/summary';
import type { Filter } from '../../../review/round/round';
import type { WorkflowId } from '../../../review/round/workflows';
import { Field } from '../../kit/Layout';
import { Notice } from '../../kit/Notice';
import { directionOf } from '../format';
import { words as common } from '../phrases';
import shared from '../review.module.css';
import { NumberField, numberIn, textIn } from './fields';
import { PAIRS_WORDS, words } from './phrases';
import styles from './setup.module.css';

const LONGEST = 10_000;

export function CorpusFields({
  summaries,
  workflow,
}: {
  summaries: readonly Summary[];
  workflow: WorkflowId;
}): ReactNode {
  if (!summaries.length) return <Notice>{say(words.emptyLibrary)}</Notice>;
  const bothWays = summaries.flatMap(({ languages: [a, b] }): Pair<string>[] => [
    [a, b],
    [b, a],
  ]);
  const directions = new Map(bothWays.map((languages) => [languages.join(' '), languages]));
  const series = [...new Set(summaries.map((summary) => summary.series))].filter(Boolean);
  return (
    <>
      <div className={styles.fields}>
        <Field label={say(common.direction)}>
          <select name="direction">
            {Array.from(directions, ([value, languages]) => (
              <option key={value} value={value}>
                {directionOf(languages)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={say(words.series)}>
          <select name="series">
            <option value="">{say(words.all)}</option>
            {series.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      </div>
      <details className={shared.details}>
        <summary>{say(words.narrow)}</summary>
        <div className={styles.fields}>
          <Field label={say(words.pairs)}>
            <select name="pairs">
              {Object.entries(PAIRS_WORDS).map(([value, label]) => (
                <option key={value} value={value}>
                  {say(label)}
                </option>
              ))}
            </select>
          </Field>
          <Field label={say(words.containing)}>
            <input name="containing" autoComplete="off" />
          </Field>
        </div>
        <div className={styles.fields}>
          <NumberField label={words.shortest} name="shortest" max={LONGEST} blank={words.any} />
          <NumberField label={words.longest} name="longest" max={LONGEST} blank={words.any} />
        </div>
      </details>
      {workflow === 'cleaning' && (
        <label>
          <input type="checkbox" name="spareSets" defaultChecked /> {say(words.spareSets)}
        </label>
      )}
    </>
  );
}

export const filterIn = (form: FormData): Filter => ({
  series: String(form.get('series')) || undefined,
  pairs: form.get('pairs') as Filter['pairs'],
  containing: textIn(form, 'containing') || undefined,
  shortest: numberIn(form, 'shortest'),
  longest: numberIn(form, 'longest'),
  spareSets: form.has('spareSets'),
});
