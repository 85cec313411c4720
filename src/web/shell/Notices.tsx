import { useEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { Button } from '../kit/Button';
import { JobBar } from '../kit/JobProgress';
import { useBackgroundJobs, type BackgroundJob } from '../kit/jobs';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import {
  dismiss,
  noticeKey,
  useNoticePlace,
  useNotices,
  type FileOutcome,
  type Notice as Posted,
} from '../kit/notices';
import { Paged } from '../kit/Paged';
import { SaveFailure } from './SaveFailure';
import { useSaving } from '../kit/saving';
import { messages } from './messages';
import styles from './shell.module.css';

const fileLine = ({ name, message, failed }: FileOutcome, index: number): ReactNode => (
  <p key={index} data-failed={failed || undefined}>
    <strong>{name}</strong>: {t(message)}
  </p>
);

function PostedNotice({ notice }: { notice: Posted }): ReactNode {
  const { message, tone, action, files } = notice;
  const actions = (
    <>
      {action && (
        <Button
          onClick={() => {
            dismiss(notice);
            action.run();
          }}
        >
          {t(action.label)}
        </Button>
      )}
      <Button look="quiet" aria-label={t(messages.dismiss)} onClick={() => dismiss(notice)}>
        ✕
      </Button>
    </>
  );
  return (
    <Notice tone={tone} actions={actions}>
      {(files?.length !== 1 || action) && t(message)}
      {files && <Paged items={files}>{(shown) => shown.map(fileLine)}</Paged>}
    </Notice>
  );
}

function JobNotice({ store, label }: BackgroundJob): ReactNode {
  const job = useStore(store);
  return (
    <Notice>
      <JobBar job={job} label={t(label)} />
    </Notice>
  );
}

export function Notices(): ReactNode {
  const notices = useNotices();
  const jobs = useBackgroundJobs();
  const cause = useSaving((saving) => saving.cause);
  const popover = useRef<HTMLDivElement>(null);
  const { slot, dialogs } = useNoticePlace();
  // They take room of their own on the page. Only one that comes while a dialog is open is lifted, to be seen at all.
  useEffect(() => {
    popover.current?.togglePopover(false);
    const hasAny = notices.length > 0 || jobs.length > 0 || cause !== undefined;
    popover.current?.togglePopover(hasAny && useNoticePlace.getState().dialogs > 0);
  }, [notices, jobs, cause]);
  useEffect(() => void (dialogs || popover.current?.togglePopover(false)), [dialogs]);

  const list = (
    <div ref={popover} popover="manual" className={styles.notices} data-in-slot={slot ? '' : undefined}>
      {notices.map((notice) => (
        <PostedNotice key={noticeKey(notice)} notice={notice} />
      ))}
      {jobs.map((job, index) => (
        <JobNotice key={index} {...job} />
      ))}
      {cause && <SaveFailure cause={cause} />}
    </div>
  );
  return slot ? createPortal(list, slot) : list;
}
