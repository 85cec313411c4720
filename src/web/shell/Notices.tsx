import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../kit/Button';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { dismiss, useNotices } from '../kit/notices';
import { SaveFailure } from '../saving/SaveFailure';
import { useSaving } from '../saving/state/queue';
import { messages } from './messages';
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
        const { message, tone, action } = notice;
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
          <Notice key={message.en} tone={tone} actions={actions}>
            {t(message)}
          </Notice>
        );
      })}
      {cause && <SaveFailure cause={cause} />}
    </div>
  );
}
