import { useState, type ReactNode } from 'react';
import type { Listing } from '../../app/library';
import { say } from '../../app/locale';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { JobProgress } from '../kit/JobProgress';
import { NameField } from '../shell/NameField';
import { words } from './phrases';
import styles from './team.module.css';
import { useBackupJob } from './useBackupJob';

interface Props {
  readonly subject: string;
  readonly episodes: readonly Listing[];
  readonly onClose: () => void;
}

export function HandOutDialog({ subject, episodes, onClose }: Props): ReactNode {
  const job = useBackupJob();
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
    if (
      await job.download(
        subject,
        all.filter((id) => chosen.has(id)),
      )
    )
      onClose();
  };

  return (
    <Dialog
      title={say(words.handOut(subject))}
      onClose={onClose}
      actions={
        <Button look="primary" data-autofocus disabled={job.running || !chosen.size} onClick={download}>
          {say(words.download)}
        </Button>
      }
    >
      <p>{say(words.aboutHandOut)}</p>
      {episodes.length > 1 && (
        <div className={styles.choices}>
          {choice(say(words.allEpisodes), all)}
          {episodes.map(({ id, name }) => choice(name, [id]))}
        </div>
      )}
      <NameField />
      <JobProgress job={job} label={say(words.packing)} />
    </Dialog>
  );
}
