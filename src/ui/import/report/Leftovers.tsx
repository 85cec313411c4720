import type { ReactNode } from 'react';
import { bringBack, pairFiles } from '../../../app/importing/revisions';
import { say } from '../../../app/locale';
import type { Leftover } from '../../../importing';
import { shortPathOf } from '../../../importing/names';
import { LEFT_OVER } from '../../../importing/phrases';
import { Button } from '../../kit/Button';
import { FileFacts } from './FileFacts';
import { FileSelect } from './FileSelect';
import { words } from './phrases';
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
        {say(LEFT_OVER[why](shortPathOf(survey.files[other].path)))}{' '}
        {why === 'withheld' && <Button onClick={() => props.run(bringBack(id))}>{say(words.bringBack)}</Button>}
      </td>
      <td>
        {side >= 0 && (
          <FileSelect
            label={`${file.path}: ${say(words.pairWith)}`}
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
      <caption>{say(words.leftovers)}</caption>
      <thead>
        <tr>
          <th>{say(words.file)}</th>
          <th>{say(words.why)}</th>
          <th>
            <span className="visually-hidden">{say(words.actions)}</span>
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
