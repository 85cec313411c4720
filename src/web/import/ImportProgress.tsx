import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { timeLeft } from '../../base/progress';
import { Button } from '../kit/Button';
import { t } from '../kit/locale';
import { messages as common } from '../kit/messages';
import { Notice } from '../kit/Notice';
import styles from './import.module.css';
import { importJob, useBatch } from './state/batch';
import { messages } from './state/messages';

/** The stage that the import is in and the time that the stage will still take, or why the import failed. */
export function ImportProgress(): ReactNode {
  const { running, progress, failure, cancel, watch } = useStore(importJob);
  const { stage, secondsLeft } = useBatch();
  useEffect(() => watch(), [watch]);
  if (failure) return <Notice tone="error">{t(failure)}</Notice>;
  if (!running) return null;
  const label = t(stage ? messages.stage[stage] : messages.working);
  return (
    <div className={styles.progress}>
      <Button onClick={cancel}>{t(common.cancel)}</Button>
      <span>{label}</span>
      <progress aria-label={label} value={progress} />
      {secondsLeft !== undefined && <small>{t(timeLeft(secondsLeft))}</small>}
    </div>
  );
}
