import { useState, type ReactNode } from 'react';
import { formatCount } from '../../../base/message';
import { SIDES, type Pair } from '../../../model/pair';
import type { EpisodeChange, Realignment } from '../../../services/realign';
import { PairTable } from '../../export/PairTable';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { TableHead } from '../../kit/TableHead';
import kitStyles from '../../kit/kit.module.css';
import { t } from '../../kit/locale';
import { messages as kit } from '../../kit/messages';
import { Notice } from '../../kit/Notice';
import { Paged } from '../../kit/Paged';
import { useRounds } from '../../review/state/rounds';
import { applyProposal, discardProposal } from '../state/realign';
import styles from '../table/table.module.css';
import { messages } from './messages';

const turn = ([before, after]: Pair<number>): string =>
  before === after ? formatCount(before) : `${formatCount(before)} → ${formatCount(after)}`;

const Figures = ({ pairs, doubts, differing }: Realignment['total']): ReactNode => (
  <>
    <td>{turn(pairs)}</td>
    <td>{turn(doubts)}</td>
    <td>
      −{formatCount(differing[0])}, +{formatCount(differing[1])}
    </td>
  </>
);

function ChangeRow({ change }: { change: EpisodeChange }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { title, languages, examples } = change;
  const headings = [messages.gone, messages.gained];
  return (
    <>
      <tr>
        <td>
          <button className={kitStyles.unfold} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {title}
          </button>
        </td>
        <Figures {...change} />
      </tr>
      {SIDES.filter((side) => isOpen && examples[side].length).map((side) => (
        <tr key={side}>
          <td colSpan={4}>
            <h3>{t(headings[side])}</h3>
            <PairTable
              label={t(headings[side])}
              languages={languages}
              rows={examples[side].map((texts) => ({ texts }))}
            />
          </td>
        </tr>
      ))}
    </>
  );
}

const differs = ({ differing, doubts }: EpisodeChange): boolean => differing.some(Boolean) || doubts[0] !== doubts[1];

/** Shows what re-aligning would change, and asks. */
export function RealignDialog({ proposal }: { proposal: Realignment }): ReactNode {
  const { changes, total, tables, failed } = proposal;
  const hasRounds = useRounds()?.some(({ plan, trashed }) => plan?.filter && !trashed);
  const differing = changes.filter(differs);
  const actions = (
    <>
      <Button onClick={discardProposal}>{t(kit.cancel)}</Button>
      <Button look="primary" disabled={!changes.length} onClick={() => applyProposal(proposal)}>
        {t(messages.apply(changes.length))}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t(messages.realign)} onClose={discardProposal} actions={actions}>
      {changes.length > 0 && <p>{t(messages.about)}</p>}
      {hasRounds && differing.length > 0 && <Notice tone="warning">{t(messages.rounds)}</Notice>}
      <Paged items={failed}>
        {(page) =>
          page.map(({ title, cause }, at) => (
            <Notice key={at} tone="error">
              <b>{title}</b>: {t(cause)}
            </Notice>
          ))
        }
      </Paged>
      <Paged items={differing}>
        {(page) => (
          <table hidden={!page.length}>
            <TableHead headings={[messages.episode, messages.pairs, messages.doubts, messages.differing].map(t)} />
            <tbody>
              <tr className={styles.series} hidden={changes.length < 2}>
                <th scope="row">{t(messages.all)}</th>
                <Figures {...total} />
              </tr>
              {page.map((change) => (
                <ChangeRow key={change.id} change={change} />
              ))}
            </tbody>
          </table>
        )}
      </Paged>
      {differing.length < changes.length && <p>{t(messages.same(changes.length - differing.length))}</p>}
      {tables > 0 && <p>{t(messages.tables(tables))}</p>}
    </Dialog>
  );
}
