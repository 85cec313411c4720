import { useEffect, useState, type ReactNode } from 'react';
import { shortPathOf } from '../../../importing/names';
import type { Side } from '../../../model/pair';
import type { FileView } from '../../../services/importing/report';
import type { Partner } from '../../../services/importing/session';
import { Dialog } from '../../kit/Dialog';
import { JobProgress } from '../../kit/JobProgress';
import { useJob } from '../../kit/jobs';
import { t } from '../../kit/locale';
import { findPartners, pairFiles } from '../state/revisions';
import { messages } from './messages';
import type { Props } from './props';
import styles from './report.module.css';

interface Seeker {
  /** The file that a partner is sought for, and its side. */
  readonly file: FileView;
  readonly side: Side;
}

function PartnerDialog(props: Seeker & { onChoose: (partner: number) => void; onClose: () => void }): ReactNode {
  const { file, side, onChoose, onClose } = props;
  const [search, setSearch] = useState('');
  const [partners, setPartners] = useState<Partner[]>();
  const { run, ...job } = useJob();
  useEffect(
    () => void run(() => findPartners(file.id, side, search)).then((found) => found && setPartners(found)),
    [run, file.id, side, search],
  );
  return (
    <Dialog title={t(messages.partnerOf(shortPathOf(file.path)))} onClose={onClose} wide>
      <input
        type="search"
        aria-label={t(messages.searchFiles)}
        placeholder={t(messages.searchFiles)}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div className={styles.partners}>
        {(!partners || job.failure) && <JobProgress job={job} label={t(messages.reading)} />}
        {partners?.length === 0 && t(messages.nothingFound)}
        {partners?.map(({ id, path, isLikely, isUsed }) => (
          <button key={id} type="button" onClick={() => onChoose(id)}>
            {shortPathOf(path)} {isLikely && <b>{t(messages.likely)}</b>}
            <small>
              {[isUsed && t(messages.inUse), path.slice(0, -shortPathOf(path).length)].filter(Boolean).join(' · ')}
            </small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** A long name is cut to one line. The episode's number tells it from its neighbours, and stays in sight. */
function FileName({ name }: { name: string }): ReactNode {
  const number = name.search(/(?<![\dxh])\d{2,3}(?![\dpx]|bit)/i);
  return (number > 0 ? [name.slice(0, number), name.slice(number)] : [name]).map((part, at) => (
    <span key={at}>{part}</span>
  ));
}

/** Shows a file's `partner`, if it has one, and opens the list of others. */
export function PartnerButton(props: Props & Seeker & { label: string; partner?: FileView }): ReactNode {
  const { label, file, side, partner, busy, run } = props;
  const [isOpen, setOpen] = useState(false);
  function choose(chosen: number): void {
    setOpen(false);
    if (chosen !== partner?.id) run(pairFiles(file.id, side, chosen));
  }
  return (
    <>
      <button
        type="button"
        className={styles.select}
        aria-label={partner ? `${label}: ${shortPathOf(partner.path)}` : label}
        aria-haspopup="dialog"
        title={partner?.path}
        disabled={busy}
        onClick={() => setOpen(true)}
      >
        {partner ? <FileName name={shortPathOf(partner.path)} /> : t(messages.pairWith)}
      </button>
      {isOpen && <PartnerDialog file={file} side={side} onChoose={choose} onClose={() => setOpen(false)} />}
    </>
  );
}
