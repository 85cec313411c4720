import { useState, type ReactNode } from 'react';
import { giveName, useAnnotator } from '../../app/annotator';
import { useBackupFolder } from '../../app/backup/folder';
import { needsBackup, useLastBackup } from '../../app/backup/last';
import type { Listing } from '../../app/library';
import { say } from '../../app/locale';
import { decisionCount } from '../../model/summary';
import { Button } from '../kit/Button';
import { JobProgress } from '../kit/JobProgress';
import { Notice } from '../kit/Notice';
import { words as common } from '../kit/phrases';
import { words as shell } from '../shell/phrases';
import { words } from './phrases';
import { useBackupJob } from './useBackupJob';

/** Asks for a name and for a backup once there is work to sign and to lose. Neither stands in the way. */
export function Reminders({ listings }: { listings: readonly Listing[] }): ReactNode {
  const decisions = decisionCount(listings);
  const { name, wasAsked } = useAnnotator();
  return (
    <>
      <BackupReminder decisions={decisions} />
      {decisions > 0 && !name && !wasAsked && <NameRequest />}
    </>
  );
}

function BackupReminder({ decisions }: { decisions: number }): ReactNode {
  const last = useLastBackup();
  const folder = useBackupFolder();
  const job = useBackupJob();
  const isAutomatic = folder.name && !folder.needsPermission && !folder.failure;
  if (!last || isAutomatic || !needsBackup(last, decisions)) return null;
  const button = (
    <Button disabled={job.running} onClick={() => job.download()}>
      {say(words.backUp)}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" actions={button}>
        {say(words.unbacked(decisions - last.decisions))}
      </Notice>
      <JobProgress job={job} label={say(words.packing)} />
    </>
  );
}

function NameRequest(): ReactNode {
  const [name, setName] = useState('');
  const actions = (
    <>
      <input
        aria-label={say(shell.yourName)}
        placeholder={say(shell.yourName)}
        maxLength={60}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" disabled={!name.trim()}>
        {say(common.save)}
      </Button>
      <Button look="quiet" onClick={() => useAnnotator.setState({ wasAsked: true })}>
        {say(words.notNow)}
      </Button>
    </>
  );
  return (
    <form action={() => giveName(name)}>
      <Notice actions={actions}>{say(words.askName)}</Notice>
    </form>
  );
}
