import { useState, type ReactNode } from 'react';
import { labels } from '../../../editing/messages';
import type { Episode } from '../../../model/episode';
import { bySide } from '../../../model/pair';
import { PairTable } from '../../export/PairTable';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { t } from '../../kit/locale';
import { notifyFailure } from '../../kit/notices';
import { takeRepeats, useOpenRepeats, type FoundRepeat } from '../state/series';
import { closeDialog } from '../state/view';
import styles from './dialogs.module.css';
import { messages } from './messages';

export function RepeatsDialog({ episode }: { episode: Episode }): ReactNode {
  const open = useOpenRepeats(episode);
  const [declined, setDeclined] = useState<readonly FoundRepeat[]>([]);
  const chosen = open.map(({ repeat }) => repeat).filter((repeat) => !declined.includes(repeat));

  function finish(taken: readonly FoundRepeat[]): void {
    takeRepeats(taken).then(closeDialog, notifyFailure);
  }

  const rows = open.map(({ repeat, row }) => {
    const place = t(messages.mendedIn(row + 1, repeat.sourceName));
    const turn = (): void =>
      setDeclined(declined.includes(repeat) ? declined.filter((each) => each !== repeat) : [...declined, repeat]);
    return {
      tick: <input type="checkbox" aria-label={place} checked={chosen.includes(repeat)} onChange={turn} />,
      texts: bySide((side) =>
        repeat.preview.map(({ texts, isDropped }, index) => (
          <div key={index} className={isDropped ? styles.dropped : undefined}>
            {texts[side] || '–'}
          </div>
        )),
      ),
      place,
    };
  });
  const tickAll = (
    <input
      type="checkbox"
      aria-label={t(messages.allMends)}
      checked={!declined.length}
      onChange={() => setDeclined(declined.length ? [] : chosen)}
    />
  );
  const actions = open.length > 0 && (
    <>
      <Button onClick={() => finish([])}>{t(messages.decline)}</Button>
      <Button look="primary" data-autofocus onClick={() => finish(chosen)}>
        {t(messages.takeMends)}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t(labels.repeat)} onClose={closeDialog} actions={actions}>
      {open.length ? (
        <PairTable
          label={t(labels.repeat)}
          languages={episode.languages}
          places={t(messages.where)}
          tickAll={tickAll}
          rows={rows}
        />
      ) : (
        <p>{t(messages.noRepeats)}</p>
      )}
    </Dialog>
  );
}
