import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { shuffled } from '../../../base/random';
import { confirm, doubt } from '../../../editing/decide';
import { selectRow } from '../../../model/change';
import type { Episode } from '../../../model/episode';
import { cuePiecesOf, statusOf } from '../../../model/row';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { t } from '../../kit/locale';
import { COMMANDS } from '../commands';
import { percent } from '../../kit/format';
import { RowsPreview } from '../RowsPreview';
import { useSession } from '../../session';
import { keyName } from '../../kit/keyname';
import { perform } from '../state/run';
import { recordSpotCheck, useSpotChecks } from '../state/series';
import { closeDialog } from '../state/view';
import styles from './dialogs.module.css';
import { messages } from './messages';

const DRAWN = 10;

const draw = ({ rows }: Episode): number[] =>
  shuffled(
    [...rows.keys()].filter((index) => statusOf(rows[index]) === 'confident'),
    Math.random,
  ).slice(0, DRAWN);

/** A right pair is confirmed; a wrong one becomes doubtful, to be mended like any other. */
export function SpotCheck({ episode }: { episode: Episode }): ReactNode {
  const [drawn] = useState(() => draw(episode));
  const [step, setStep] = useState(0);
  const tally = useSpotChecks(episode);
  const index = drawn.at(step);

  function judge(isRight: boolean): void {
    if (index === undefined) return;
    perform((context) => (isRight ? confirm : doubt)({ ...context, selection: selectRow(index) }));
    if (useSession.getState().episode === episode) return;
    recordSpotCheck(episode, cuePiecesOf(episode.rows[index])[0], isRight);
    setStep(step + 1);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const key = keyName(event);
    // A key held down must not judge pairs that nobody has read.
    if (!event.repeat && (key === 'Y' || key === 'N')) judge(key === 'Y');
  }

  const actions = (
    <>
      {index !== undefined && (
        <Button onClick={() => judge(false)}>
          {t(messages.wrong)} <kbd aria-hidden>N</kbd>
        </Button>
      )}
      <Button look="primary" data-autofocus onClick={() => (index === undefined ? closeDialog() : judge(true))}>
        {index === undefined ? (
          t(messages.done)
        ) : (
          <>
            {t(messages.right)} <kbd aria-hidden>Y</kbd>
          </>
        )}
      </Button>
    </>
  );
  return (
    <div onKeyDown={onKeyDown}>
      <Dialog wide title={t(COMMANDS.spotCheck.label)} onClose={closeDialog} actions={actions}>
        <p>
          {t(
            index !== undefined
              ? messages.isItRight(step + 1, drawn.length)
              : drawn.length
                ? messages.spotDone
                : messages.noConfident,
          )}
        </p>
        {index !== undefined && (
          <div className={styles.spot} aria-live="polite">
            <RowsPreview
              episode={episode}
              rows={episode.rows.slice(Math.max(0, index - 1), index + 2)}
              isFaint={(row) => row !== episode.rows[index]}
            />
          </div>
        )}
        {tally && tally.checked > 0 && (
          <small>{t(messages.trust(tally.right, tally.checked, percent(tally.leastShare)))}</small>
        )}
      </Dialog>
    </div>
  );
}
