import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Proposal } from '../../../importing';
import { bySide, SIDES } from '../../../model/pair';
import { Button } from '../../kit/Button';
import { languageName } from '../../kit/language-name';
import { t } from '../../kit/locale';
import { pairFiles, withhold } from '../state/revisions';
import { FileFacts } from './FileFacts';
import { FileSelect } from './FileSelect';
import { messages } from './messages';
import type { Props } from './props';
import styles from './report.module.css';

function Grounds({ basis, verdict, similarity }: Proposal): ReactNode {
  const isScored = similarity !== undefined && verdict === 'unknown';
  const check = isScored ? messages.alike(Math.round(100 * similarity)) : messages.verdict[verdict];
  return (
    <>
      {t(messages.basis[basis])}
      {basis !== 'bilingual' && <small data-verdict={isScored ? undefined : verdict}>{t(check)}</small>}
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
        {outcome?.is === 'known' && <small>{t(messages.wasKnown)}</small>}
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
        <Button look="quiet" aria-label={`${t(messages.leaveOut)}: ${title}`} onClick={() => run(withhold(files))}>
          {t(messages.leaveOut)}
        </Button>
      </td>
    </tr>
  );
}

export function Proposals(props: Props): ReactNode {
  const { languages, episodes } = props.batch.plan;
  return (
    <table aria-label={t(messages.proposed)} className={styles.proposals}>
      <thead>
        <tr>
          <th>{t(messages.episode)}</th>
          <th>{languageName(languages[0])}</th>
          <th>{languageName(languages[1])}</th>
          <th>{t(messages.grounds)}</th>
          <th>
            <span className="visually-hidden">{t(messages.actions)}</span>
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
