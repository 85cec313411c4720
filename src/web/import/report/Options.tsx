import { useState, type ReactNode } from 'react';
import { bySide, otherSide, SIDES, type Side } from '../../../model/pair';
import { languageName } from '../../kit/language-name';
import { Field, Inline } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { setOptions } from '../state/revisions';
import { messages } from './messages';
import type { Props } from './props';

/** Each control shows only where the files leave a choice. */
export function Options({ report, busy, run }: Props): ReactNode {
  const { languages } = report;
  const [percent, setPercent] = useState(Math.round(100 * report.threshold));
  const codes = [...new Set([...languages, ...report.languagesFound])];
  const offersLanguages = codes.join() !== 'zh,ja';
  const offersThreshold = report.documents > 2;
  if (!offersLanguages && !offersThreshold) return null;

  function choose(side: Side, code: string): void {
    const other = languages[code === languages[otherSide(side)] ? side : otherSide(side)];
    run(setOptions({ languages: bySide((column) => (column === side ? code : other)) }));
  }
  const applyThreshold = () =>
    percent !== Math.round(100 * report.threshold) && run(setOptions({ threshold: percent / 100 }));

  return (
    <fieldset disabled={busy}>
      <Inline>
        {offersLanguages &&
          SIDES.map((side) => (
            <Field key={side} label={t(messages.column[side])}>
              <select value={languages[side]} onChange={({ target }) => choose(side, target.value)}>
                {codes.map((code) => (
                  <option key={code} value={code}>
                    {languageName(code)}
                  </option>
                ))}
              </select>
            </Field>
          ))}
        {offersThreshold && (
          <Field label={t(messages.threshold(percent))}>
            <input
              type="range"
              value={percent}
              onChange={({ target }) => setPercent(target.valueAsNumber)}
              onPointerUp={applyThreshold}
              onKeyUp={applyThreshold}
              onBlur={applyThreshold}
            />
          </Field>
        )}
      </Inline>
    </fieldset>
  );
}
