import { useState, type ReactNode } from 'react';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { JobProgress } from '../kit/JobProgress';
import { useJob } from '../kit/jobs';
import { t } from '../kit/locale';
import type { Listing } from '../library/state/library';
import { NameField } from '../shell/NameField';
import { messages } from './messages';
import { handOut } from './state/make';
import styles from './team.module.css';

interface Props {
  readonly subject: string;
  readonly episodes: readonly Listing[];
  readonly onClose: () => void;
}

export function HandOutDialog({ subject, episodes, onClose }: Props): ReactNode {
  const job = useJob();
  const all = episodes.map(({ id }) => id);
  const [chosen, setChosen] = useState(new Set(all));
  const choice = (label: string, ids: readonly string[]): ReactNode => {
    const isOn = ids.every((id) => chosen.has(id));
    const toggle = (): void =>
      setChosen(new Set(isOn ? [...chosen].filter((id) => !ids.includes(id)) : [...chosen, ...ids]));
    return (
      <label key={ids.join()}>
        <input type="checkbox" checked={isOn} onChange={toggle} /> {label}
      </label>
    );
  };
  const download = async (): Promise<void> => {
    const ids = all.filter((id) => chosen.has(id));
    if (await job.run((control) => handOut(subject, ids, control))) onClose();
  };

  return (
    <Dialog
      title={t(messages.handOut(subject))}
      onClose={onClose}
      actions={
        <Button look="primary" data-autofocus disabled={job.running || !chosen.size} onClick={download}>
          {t(messages.download)}
        </Button>
      }
    >
      <p>{t(messages.aboutHandOut)}</p>
      {episodes.length > 1 && (
        <div className={styles.choices}>
          {choice(t(messages.allEpisodes), all)}
          {episodes.map(({ id, name }) => choice(name, [id]))}
        </div>
      )}
      <NameField />
      <JobProgress job={job} label={t(messages.packing)} />
    </Dialog>
  );
}
