import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { pairFiles, withhold } from '../../../app/importing/revisions';
import { languageName } from '../../../app/language-name';
import { say } from '../../../app/locale';
import type { Proposal } from '../../../importing';
import { bySide, SIDES } from '../../../model/pair';
import { Button } from '../../kit/Button';
import { FileFacts } from './FileFacts';
import { FileSelect } from './FileSelect';
import { words } from './phrases';
import type { Props } from './props';
import styles from './report.module.css';

function Grounds({ basis, verdict, similarity }: Proposal): ReactNode {
  const isScored = similarity !== undefined && verdict === 'unknown';
  const check = isScored ? words.alike(Math.round(100 * similarity)) : words.verdict[verdict];
  return (
    <>
      {say(words.basis[basis])}
      {basis !== 'bilingual' && <small data-verdict={isScored ? undefined : verdict}>{say(check)}</small>}
    </>
  );
}

function ProposalRow({ at, ...props }: Props & { at: number }): ReactNode {
  const { batch, run } = props;
  const { languages, episodes } = batch.plan;
  const { series, name, files } = episodes[at];
  const outcome = batch.outcomes?.[at];
  const title = series === name ? name : `${series} ${name}`;
  return (
    <tr>
      <th scope="row">
        {outcome && outcome.is !== 'failed' ? <Link href={`/episode/${outcome.id}`}>{name}</Link> : name}
        {outcome?.is === 'known' && <small>{say(words.wasKnown)}</small>}
      </th>
      {SIDES.map((side) => (
        <td key={side}>
          <FileSelect
            label={`${title}: ${languageName(languages[side])}`}
            survey={batch.survey}
            language={languages[side]}
            file={files[side]}
            onChoose={(file) => run(pairFiles(bySide((column) => (column === side ? file : files[column]))))}
          />
          <FileFacts {...props} file={batch.survey.files[files[side]]} language={languages[side]} />
        </td>
      ))}
      <td>
        <Grounds {...episodes[at]} />
      </td>
      <td>
        <Button look="quiet" aria-label={`${say(words.leaveOut)}: ${title}`} onClick={() => run(withhold(files))}>
          {say(words.leaveOut)}
        </Button>
      </td>
    </tr>
  );
}

export function Proposals(props: Props): ReactNode {
  const { languages, episodes } = props.batch.plan;
  return (
    <table aria-label={say(words.proposed)} className={styles.proposals}>
      <thead>
        <tr>
          <th>{say(words.episode)}</th>
          <th>{languageName(languages[0])}</th>
          <th>{languageName(languages[1])}</th>
          <th>{say(words.grounds)}</th>
          <th>
            <span className="visually-hidden">{say(words.actions)}</span>
          </th>
        </tr>
      </thead>
      {[...new Set(episodes.map(({ series }) => series))].map((series) => (
        <tbody key={series}>
          {episodes.some((episode) => episode.series === series && episode.name !== series) && (
            <tr>
              <th scope="rowgroup" colSpan={5}>
                {series}
              </th>
            </tr>
          )}
          {episodes.map(
            (episode, at) => episode.series === series && <ProposalRow key={episode.name} at={at} {...props} />,
          )}
        </tbody>
      ))}
    </table>
  );
}
