import { useState, type ReactNode } from 'react';
import { measurePace, totalRows } from '../../model/summary';
import { divideByDoubts, isOut, type HandOuts } from '../../services/team/hand-outs';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { JobProgress } from '../kit/JobProgress';
import { useJob } from '../kit/jobs';
import { Field, Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { messages as library } from './messages';
import type { Listing } from '../listings/state/listings';
import { recipientsOf } from './state/table';
import { messages as table } from './table/messages';
import { NameField } from '../people/NameField';
import { messages } from '../team/messages';
import { handOut, parseRecipients } from '../team/state/hand-out';

interface Props {
  readonly episodes: readonly Listing[];
  /** The whole library's. */
  readonly listings: readonly Listing[];
  readonly handOuts: HandOuts;
  readonly onClose: () => void;
}

function describeShare(episodes: readonly Listing[], pace?: number): string {
  const { doubtful } = totalRows(episodes);
  const time = doubtful && pace ? [table.workLeft((doubtful * pace) / 60_000)] : [];
  return [library.episodes(episodes.length), library.doubtful(doubtful), ...time].map(t).join(' · ');
}

export function HandOutDialog({ listings, handOuts, onClose, ...given }: Props): ReactNode {
  const job = useJob();
  // Held, so that the shares do not shift while their files are being made.
  const [episodes] = useState(given.episodes);
  const [alreadyOut] = useState(episodes.filter(({ id }) => handOuts.get(id)?.some(isOut)).length);
  const [typed, setTyped] = useState('');
  const [sent, setSent] = useState<readonly string[]>([]);
  const names = parseRecipients(typed);
  const shares = divideByDoubts(episodes, names.length || 1);
  const pace = measurePace(listings);

  async function send(index: number): Promise<void> {
    if (!(await job.run((control) => handOut(shares[index], names.at(index), control)))) return;
    if (shares.length === 1) onClose();
    else setSent([...sent, names[index]]);
  }
  const download = (index: number, label: string): ReactNode => (
    <Button
      look={sent.includes(names[index]) ? undefined : 'primary'}
      disabled={job.running || !shares[index].length}
      onClick={() => send(index)}
    >
      {label}
    </Button>
  );

  return (
    <Dialog
      title={t(library.handOut)}
      onClose={onClose}
      actions={shares.length === 1 && download(0, t(messages.download))}
    >
      <p>{t(messages.aboutHandOut)}</p>
      {alreadyOut > 0 && <Notice tone="warning">{t(messages.alreadyOut(alreadyOut))}</Notice>}
      <div>
        <Field label={t(messages.recipients)}>
          <input
            data-autofocus
            list="recipients"
            maxLength={500}
            value={typed}
            disabled={sent.length > 0}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <small>{t(messages.aboutRecipients)}</small>
        <datalist id="recipients">
          {recipientsOf(handOuts).map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      {shares.map((share, index) => (
        <Inline key={index}>
          {shares.length > 1 && download(index, t(messages.downloadFor(names[index], sent.includes(names[index]))))}
          <span>{describeShare(share, pace)}</span>
        </Inline>
      ))}
      <NameField />
      <JobProgress job={job} label={t(messages.packing)} />
    </Dialog>
  );
}
