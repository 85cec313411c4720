import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { decisionCount } from '../../model/summary';
import { Button } from '../kit/Button';
import { JobProgress } from '../kit/JobProgress';
import { t } from '../kit/locale';
import { messages as common } from '../kit/messages';
import { Notice } from '../kit/Notice';
import type { Listing } from '../listings/state/listings';
import { messages as people } from '../people/messages';
import { messages } from './messages';
import { giveName, useAnnotator } from '../people/state/annotator';
import { recogniseName } from '../people/state/carry-on';
import { useBackupFolder } from './state/folder';
import { useOverdueChanges } from './state/last';
import { backupJob, downloadBackup } from './state/make';
import { useUnfinishedRestores } from './state/restore';

/** Asks for a name and for a backup once there is work to sign and to lose. Neither stands in the way. */
export function Reminders({ listings }: { listings: readonly Listing[] }): ReactNode {
  const decisions = decisionCount(listings);
  const { name, wasAsked } = useAnnotator();
  return (
    <>
      <BackupReminder />
      {decisions > 0 && !name && !wasAsked && <NameRequest />}
    </>
  );
}

function BackupReminder(): ReactNode {
  const overdue = useOverdueChanges();
  const folder = useBackupFolder();
  const job = useStore(backupJob);
  const isAutomatic = folder.name && !folder.needsPermission && !folder.failure;
  const isPartial = useUnfinishedRestores().length > 0;
  if (isAutomatic || isPartial || !overdue) return null;
  const button = (
    <Button disabled={job.running} onClick={downloadBackup}>
      {t(messages.backUp)}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" actions={button}>
        {t(messages.unbacked(overdue))}
      </Notice>
      <JobProgress job={job} label={t(messages.packing)} />
    </>
  );
}

function NameRequest(): ReactNode {
  const [name, setName] = useState('');
  function give(): void {
    giveName(name);
    void recogniseName();
  }
  const actions = (
    <>
      <input
        aria-label={t(people.yourName)}
        placeholder={t(people.yourName)}
        maxLength={60}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" disabled={!name.trim()}>
        {t(common.save)}
      </Button>
      <Button look="quiet" onClick={() => useAnnotator.setState({ wasAsked: true })}>
        {t(messages.notNow)}
      </Button>
    </>
  );
  return (
    <form action={give}>
      <Notice actions={actions}>{t(messages.askName)}</Notice>
    </form>
  );
}
