import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { bySide, type Pair } from '../../model/pair';
import { keyName } from '../kit/keyname';
import { PairTable } from '../export/PairTable';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { JobProgress } from '../kit/JobProgress';
import { useJob } from '../kit/jobs';
import { Field, Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import { messages } from './messages';
import styles from './quality.module.css';
import { ShareLine } from './ShareLine';
import { drawSpotChecks, judge, takeBack, useShares, type Drawn } from './state/quality';

const DRAWN = { episode: 10, series: 50, corpus: 50 };

type Scope = keyof typeof DRAWN;

/** It starts with the narrowest scope that it is given, and offers the wider ones. */
interface Props {
  readonly languages: Pair<string>;
  readonly series?: string;
  /** The id of one of the series' episodes. */
  readonly episode?: string;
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
export function SpotCheckDialog({ languages, series, episode, onClose }: Props): ReactNode {
  const [first, second] = languages;
  const scopes: Scope[] = episode ? ['episode', 'series', 'corpus'] : series === undefined ? [] : ['series', 'corpus'];
  const [scope, setScope] = useState(scopes.at(0) ?? 'corpus');
  const shares = useShares(languages);
  const job = useJob();
  const { run } = job;
  const [drawn, setDrawn] = useState<Drawn[]>();
  const [step, setStep] = useState(0);
  useEffect(() => {
    const within = { episode: { episode }, series: { series }, corpus: {} }[scope];
    const draw = { languages: [first, second] as const, ...within, count: DRAWN[scope] };
    void run((control) => drawSpotChecks(draw, control)).then((pairs) => pairs && setDrawn(pairs));
  }, [run, first, second, series, episode, scope]);
  const pair = drawn?.at(step);

  function changeScope(next: Scope): void {
    setScope(next);
    setDrawn(undefined);
    setStep(0);
  }
  function answer(isGood: boolean): void {
    if (!pair) return;
    judge(pair, isGood);
    setStep(step + 1);
  }
  function goBack(): void {
    if (!drawn || !step) return;
    takeBack(drawn[step - 1]);
    setStep(step - 1);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const key = keyName(event);
    // A key held down must not judge pairs that nobody has read.
    if (event.repeat) return event.preventDefault();
    if (key === 'Y' || key === 'N') answer(key === 'Y');
    else if (key === 'Backspace' || key === 'Ctrl+Z') goBack();
    else return;
    // Letters would also choose among the scopes.
    event.preventDefault();
  }

  const isOver = drawn !== undefined && !pair;
  const actions = (
    <>
      <Button look="quiet" aria-disabled={!step} onClick={goBack}>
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
  return (
    <div onKeyDown={onKeyDown}>
      <Dialog
        wide
        title={t(scope === 'series' ? messages.spotCheckOf(series!) : messages.spotCheck)}
        onClose={onClose}
        actions={actions}
      >
        {scopes.length > 0 && (
          <Inline>
            <Field label={t(messages.scope)}>
              <select value={scope} onChange={({ target }) => changeScope(target.value as Scope)}>
                {scopes.map((each) => (
                  <option key={each} value={each}>
                    {t(messages[`${each}Scope`])}
                  </option>
                ))}
              </select>
            </Field>
          </Inline>
        )}
        <JobProgress job={{ ...job, cancel: onClose }} label={t(messages.drawing)} />
        {drawn && pair && <p>{t(messages.question(step + 1, drawn.length))}</p>}
        {pair && <InContext pair={pair} />}
        {isOver && <p>{t(step ? messages.finished : messages.nothingToDraw)}</p>}
        <div className={styles.tally}>
          {episode && <ShareLine of={messages.episodeScope} share={shares?.byEpisode.get(episode)} />}
          {series !== undefined && <ShareLine of={messages.seriesScope} share={shares?.bySeries.get(series)} />}
          <ShareLine of={messages.corpusScope} share={shares?.corpus} />
          {episode && shares?.part && shares.part.episodes > 1 && (
            <ShareLine of={messages.part(shares.part.episodes)} share={shares.part} />
          )}
        </div>
      </Dialog>
    </div>
  );
}
