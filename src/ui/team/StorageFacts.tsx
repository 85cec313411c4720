import { useEffect, useState, type ReactNode } from 'react';
import { allowFolder, canChooseFolder, chooseFolder, forgetFolder, useBackupFolder } from '../../app/backup/folder';
import { useLastBackup } from '../../app/backup/last';
import { locale, say, sayTime } from '../../app/locale';
import type { Phrase } from '../../model/phrase';
import { Button } from '../kit/Button';
import { Inline } from '../kit/Layout';
import { Notice } from '../kit/Notice';
import { words } from './phrases';
import styles from './team.module.css';

const megabytes = (bytes: number): string =>
  (bytes / 1e6).toLocaleString(locale(), { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });

export function StorageFacts(): ReactNode {
  const last = useLastBackup();
  const [usage, setUsage] = useState<number>();
  const [isPersistent, setIsPersistent] = useState<boolean>();
  useEffect(() => {
    void navigator.storage.estimate().then((estimate) => setUsage(estimate.usage));
    void navigator.storage.persisted().then(setIsPersistent);
  }, []);

  const fact = (label: Phrase, value: ReactNode): ReactNode => (
    <tr>
      <th scope="row">{say(label)}</th>
      <td>{value}</td>
    </tr>
  );
  return (
    <table className={styles.facts}>
      <tbody>
        {fact(words.lastBackup, last && (last.at ? sayTime(last.at) : say(words.never)))}
        {fact(words.automatic, canChooseFolder ? <FolderChoice /> : say(words.noFolders))}
        {fact(words.spaceUsed, usage !== undefined && megabytes(usage))}
        {fact(
          words.persistence,
          isPersistent !== undefined && (
            <Inline>
              {say(isPersistent ? words.granted : words.notGranted)}
              {!isPersistent && (
                <Button onClick={() => navigator.storage.persist().then(setIsPersistent)}>{say(words.askAgain)}</Button>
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
  if (name === undefined) return <Button onClick={chooseFolder}>{say(words.chooseFolder)}</Button>;
  return (
    <Inline>
      {say(words.toFolder(name))}
      {isWriting && <progress aria-label={say(words.packing)} />}
      {needsPermission && <Button onClick={allowFolder}>{say(words.allowFolder)}</Button>}
      <Button onClick={forgetFolder}>{say(words.stop)}</Button>
      {failure && <Notice tone="error">{say(failure)}</Notice>}
    </Inline>
  );
}
