import { useEffect, useState, type ReactNode } from 'react';
import type { Message } from '../../base/message';
import { Button } from '../kit/Button';
import { Inline } from '../kit/Layout';
import { locale, t, formatTime } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { messages } from './messages';
import { allowFolder, canChooseFolder, chooseFolder, forgetFolder, useBackupFolder } from './state/folder';
import { useLastBackup } from './state/last';
import { bytesUsed, canPersist, checkPersistence, requestPersistence } from './state/space';
import styles from './team.module.css';

const megabytes = (bytes: number): string =>
  (bytes / 1e6).toLocaleString(locale(), { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });

export function StorageFacts(): ReactNode {
  const last = useLastBackup();
  const [usage, setUsage] = useState<number>();
  const [isPersistent, setIsPersistent] = useState<boolean>();
  useEffect(() => {
    void bytesUsed().then(setUsage);
    void checkPersistence().then(setIsPersistent);
  }, []);

  const fact = (label: Message, value: ReactNode): ReactNode => (
    <tr>
      <th scope="row">{t(label)}</th>
      <td>{value}</td>
    </tr>
  );
  return (
    <table className={styles.facts}>
      <tbody>
        {fact(messages.lastBackup, last && (last.at ? formatTime(last.at) : t(messages.never)))}
        {fact(messages.automatic, canChooseFolder ? <FolderChoice /> : t(messages.noFolders))}
        {usage !== undefined && fact(messages.spaceUsed, megabytes(usage))}
        {fact(
          messages.persistence,
          isPersistent !== undefined && (
            <Inline>
              {t(isPersistent ? messages.granted : messages.notGranted)}
              {!isPersistent && canPersist && (
                <Button onClick={() => requestPersistence().then(setIsPersistent)}>{t(messages.askAgain)}</Button>
              )}
            </Inline>
          ),
        )}
      </tbody>
    </table>
  );
}

function FolderChoice(): ReactNode {
  const { name, needsPermission, isWriting, failure } = useBackupFolder();
  if (name === undefined) return <Button onClick={chooseFolder}>{t(messages.chooseFolder)}</Button>;
  return (
    <Inline>
      {t(messages.toFolder(name))}
      {isWriting && <progress aria-label={t(messages.packing)} />}
      {needsPermission && <Button onClick={allowFolder}>{t(messages.allowFolder)}</Button>}
      <Button onClick={forgetFolder}>{t(messages.stop)}</Button>
      {failure && <Notice tone="error">{t(failure)}</Notice>}
    </Inline>
  );
}
