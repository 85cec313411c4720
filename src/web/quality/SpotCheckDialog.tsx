import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { bySide, type Pair } from '../../model/pair';
import { keyName } from '../kit/keyname';
import { PairTable } from '../export/PairTable';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { JobProgress } from '../kit/JobProgress';
import { useJob } from '../kit/jobs';
import { t } from '../kit/locale';
import { messages } from './messages';
import styles from './quality.module.css';
import { drawSpotChecks, judge, takeBack, type Drawn } from './state/quality';

const DRAWN = 50;

interface Props {
  readonly languages: Pair<string>;
  readonly series?: string;
  readonly onClose: () => void;
}

function InContext({ pair: { languages, episode, texts, before, after } }: { pair: Drawn }): ReactNode {
  const cells = bySide((side) => (
    <>
      <small>{before?.[side]}</small>
      <p>{texts[side]}</p>
      <small>{after?.[side]}</small>
    </>
  ));
  return (
    <div className={styles.drawn} aria-live="polite">
      <PairTable label={episode} languages={languages} rows={[{ texts: cells }]} />
      <small>{episode}</small>
    </div>
  );
}

/** Pairs come in a random order, so the sample is fair wherever one stops. */
export function SpotCheckDialog({ languages: [first, second], series, onClose }: Props): ReactNode {
  const job = useJob();
  const { run } = job;
  const [drawn, setDrawn] = useState<Drawn[]>();
  const [{ step, canGoBack }, setPlace] = useState({ step: 0, canGoBack: false });
  useEffect(() => {
    void run((control) => drawSpotChecks({ languages: [first, second], series, count: DRAWN }, control)).then(setDrawn);
  }, [run, first, second, series]);
  const pair = drawn?.at(step);

  function answer(isGood: boolean): void {
    if (!pair) return;
    judge(pair, isGood);
    setPlace({ step: step + 1, canGoBack: true });
  }
  function goBack(): void {
    if (!drawn || !canGoBack) return;
    takeBack(drawn[step - 1]);
    setPlace({ step: step - 1, canGoBack: false });
  }
  function onKeyDown(event: KeyboardEvent): void {
    const key = keyName(event);
    // A key held down must not judge pairs that nobody has read.
    if (event.repeat) return event.preventDefault();
    if (key === 'Y' || key === 'N') answer(key === 'Y');
    if (key === 'Backspace' || key === 'Ctrl+Z') goBack();
  }

  const isOver = drawn !== undefined && !pair;
  const actions = (
    <>
      <Button look="quiet" aria-disabled={!canGoBack} onClick={goBack}>
        {t(messages.back)}
      </Button>
      {!isOver && (
        <Button onClick={() => answer(false)}>
          {t(messages.isBad)} <kbd aria-hidden>N</kbd>
        </Button>
      )}
      <Button look="primary" data-autofocus onClick={() => (isOver ? onClose() : answer(true))}>
        {t(isOver ? messages.finish : messages.isGood)} {!isOver && <kbd aria-hidden>Y</kbd>}
      </Button>
    </>
  );
  const title = series === undefined ? messages.spotCheck : messages.spotCheckOf(series);
  return (
    <div onKeyDown={onKeyDown}>
      <Dialog wide title={t(title)} onClose={onClose} actions={actions}>
        <JobProgress job={{ ...job, cancel: onClose }} label={t(messages.drawing)} />
        {drawn && pair && <p>{t(messages.question(step + 1, drawn.length))}</p>}
        {pair && <InContext pair={pair} />}
        {isOver && <p>{t(step ? messages.finished : messages.nothingToDraw)}</p>}
      </Dialog>
    </div>
  );
}
