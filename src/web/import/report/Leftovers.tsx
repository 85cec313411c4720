import type { ReactNode } from 'react';
import type { Leftover } from '../../../importing';
import { LEFT_OVER } from '../../../importing/messages';
import { shortPathOf } from '../../../importing/names';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { bringBack, pairFiles } from '../state/revisions';
import { FileFacts } from './FileFacts';
import { FileSelect } from './FileSelect';
import { messages } from './messages';
import type { Props } from './props';
import styles from './report.module.css';

function LeftoverRow({ leftover, ...props }: Props & { leftover: Leftover }): ReactNode {
  const { survey, plan } = props.batch;
  const { file: id, why, other = id } = leftover;
  const file = survey.files[id];
  const side = plan.languages.findIndex((language) => file.voices.has(language));
  return (
    <tr>
      <th scope="row">
        {file.path}
        <FileFacts {...props} file={file} />
      </th>
      <td data-verdict={why}>
        {t(LEFT_OVER[why](shortPathOf(survey.files[other].path)))}{' '}
        {why === 'withheld' && <Button onClick={() => props.run(bringBack(id))}>{t(messages.bringBack)}</Button>}
      </td>
      <td>
        {side >= 0 && (
          <FileSelect
            label={`${file.path}: ${t(messages.pairWith)}`}
            survey={survey}
            language={plan.languages[1 - side]}
            onChoose={(partner) => props.run(pairFiles(side ? [partner, id] : [id, partner]))}
          />
        )}
      </td>
    </tr>
  );
}

export function Leftovers(props: Props): ReactNode {
  // Duplicates need no attention, and a season in two scripts has many.
  const leftovers = props.batch.plan.leftovers.toSorted(
    (a, b) => Number(a.why === 'duplicate') - Number(b.why === 'duplicate'),
  );
  return (
    <table className={styles.leftovers}>
      <caption>{t(messages.leftovers)}</caption>
      <thead>
        <tr>
          <th>{t(messages.file)}</th>
          <th>{t(messages.why)}</th>
          <th>
            <span className="visually-hidden">{t(messages.actions)}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {leftovers.map((leftover) => (
          <LeftoverRow key={leftover.file} leftover={leftover} {...props} />
        ))}
      </tbody>
    </table>
  );
}
