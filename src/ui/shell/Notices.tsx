import { useEffect, useRef, type ReactNode } from 'react';
import { say } from '../../app/locale';
import { dismiss, useNotices } from '../../app/notices';
import { useSaving } from '../../app/saving';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { SaveFailure } from '../saving/SaveFailure';
import { words } from './phrases';
import styles from './shell.module.css';

export function Notices(): ReactNode {
  const notices = useNotices();
  const cause = useSaving((saving) => saving.cause);
  const popover = useRef<HTMLDivElement>(null);
  // Shown anew with each message, which lifts it above any dialog that has opened since.
  useEffect(() => {
    popover.current?.togglePopover(false);
    popover.current?.togglePopover(notices.length > 0 || cause !== undefined);
  }, [notices, cause]);

  return (
    <div ref={popover} popover="manual" className={styles.notices}>
      {notices.map((notice) => {
        const { phrase, tone, action } = notice;
        const actions = (
          <>
            {action && (
              <Button
                onClick={() => {
                  dismiss(notice);
                  action.run();
                }}
              >
                {say(action.label)}
              </Button>
            )}
            <Button look="quiet" aria-label={say(words.dismiss)} onClick={() => dismiss(notice)}>
              ✕
            </Button>
          </>
        );
        return (
          <Notice key={phrase.en} tone={tone} actions={actions}>
            {say(phrase)}
          </Notice>
        );
      })}
      {cause && <SaveFailure cause={cause} />}
    </div>
  );
}
