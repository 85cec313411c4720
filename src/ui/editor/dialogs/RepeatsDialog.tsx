import { useState, type ReactNode } from 'react';
import { perform } from '../../../app/editor/run';
import { useSeries } from '../../../app/editor/series';
import { closeDialog } from '../../../app/editor/view';
import { say } from '../../../app/locale';
import { labels } from '../../../editing/phrases';
import { offersFor, takeOffers } from '../../../editing/repeats';
import type { Episode } from '../../../model/episode';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { RowsPreview } from '../RowsPreview';
import styles from './dialogs.module.css';
import { words } from './phrases';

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
      <Button onClick={() => finish([])}>{say(words.decline)}</Button>
      <Button
        look="primary"
        data-autofocus
        onClick={() => finish(offers.filter((_, index) => !declined.includes(index)))}
      >
        {say(words.takeMends)}
      </Button>
    </>
  );
  return (
    <Dialog wide title={say(labels.repeat)} onClose={closeDialog} actions={actions}>
      {!offers.length && <p>{say(words.noRepeats)}</p>}
      {offers.map(({ from, rows, holders }, index) => (
        <label key={index} className={styles.offer}>
          <input
            type="checkbox"
            checked={!declined.includes(index)}
            onChange={({ target }) =>
              setDeclined(target.checked ? declined.filter((each) => each !== index) : [...declined, index])
            }
          />
          <small>{say(words.mendedIn(holders[0] + 1, from))}</small>
          <span>
            <RowsPreview episode={episode} rows={rows} />
          </span>
        </label>
      ))}
    </Dialog>
  );
}
