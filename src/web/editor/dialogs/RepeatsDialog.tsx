import { useState, type ReactNode } from 'react';
import { labels } from '../../../editing/messages';
import { offersFor, takeOffers } from '../../../editing/repeats';
import type { Episode } from '../../../model/episode';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { t } from '../../kit/locale';
import { RowsPreview } from '../RowsPreview';
import { perform } from '../state/run';
import { useSeries } from '../state/series';
import { closeDialog } from '../state/view';
import styles from './dialogs.module.css';
import { messages } from './messages';

export function RepeatsDialog({ episode }: { episode: Episode }): ReactNode {
  const { repeats } = useSeries();
  const offers = offersFor(episode.rows, repeats);
  const [declined, setDeclined] = useState<readonly number[]>([]);

  function finish(taken: typeof offers): void {
    closeDialog();
    useSeries.setState({ repeats: [] });
    if (taken.length) perform((context) => takeOffers(context, taken));
  }

  const actions = offers.length > 0 && (
    <>
      <Button onClick={() => finish([])}>{t(messages.decline)}</Button>
      <Button
        look="primary"
        data-autofocus
        onClick={() => finish(offers.filter((_, index) => !declined.includes(index)))}
      >
        {t(messages.takeMends)}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t(labels.repeat)} onClose={closeDialog} actions={actions}>
      {!offers.length && <p>{t(messages.noRepeats)}</p>}
      {offers.map(({ from, rows, holders }, index) => (
        <label key={index} className={styles.offer}>
          <input
            type="checkbox"
            checked={!declined.includes(index)}
            onChange={({ target }) =>
              setDeclined(target.checked ? declined.filter((each) => each !== index) : [...declined, index])
            }
          />
          <small>{t(messages.mendedIn(holders[0] + 1, from))}</small>
          <span>
            <RowsPreview episode={episode} rows={rows} />
          </span>
        </label>
      ))}
    </Dialog>
  );
}
