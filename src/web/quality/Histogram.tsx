import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { countIn, LEVELS, STEPS, STEPS_IN_LEVEL, type Spread } from '../../corpus/levels';
import { t } from '../kit/locale';
import { messages } from './score-messages';
import styles from './scores.module.css';

interface Props {
  readonly spread: Spread;
  /** The threshold. */
  readonly step: number;
  /** The one whose pairs are shown. */
  readonly level: number;
  readonly onLevel: (level: number) => void;
  readonly onDrag: (step: number) => void;
  readonly onRelease: (step: number) => void;
}

export const formatStep = (step: number): string => (step / STEPS).toFixed(2);

export const rangeOf = (level: number): string =>
  [level, level + 1].map((end) => formatStep(end * STEPS_IN_LEVEL)).join('–');

const MARKS = [0, 0.25, 0.5, 0.75, 1];

/** The bars are radio buttons, and the threshold a slider under them. */
export function Histogram({ spread, step, level, onLevel, onDrag, onRelease }: Props): ReactNode {
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const input = slider.current!;
    // React's `onChange` is every move. The browser's own comes when the pointer lets go, or with a key.
    const release = (): void => onRelease(input.valueAsNumber);
    input.addEventListener('change', release);
    return () => input.removeEventListener('change', release);
  }, [onRelease]);
  const counts = Array.from({ length: LEVELS }, (_, each) => countIn(spread, each));
  const most = Math.max(1, ...counts);
  return (
    <div className={styles.histogram} style={{ '--threshold': step / STEPS } as CSSProperties}>
      <div role="radiogroup" aria-label={t(messages.levels)} className={styles.bars}>
        {counts.map((count, each) => {
          const label = t(messages.level(rangeOf(each), count));
          // Most pairs are in the last bars, and would flatten the others.
          const bar = { height: `${100 * Math.sqrt(count / most)}%`, '--cut': step / STEPS_IN_LEVEL - each };
          return (
            <label key={each} title={label}>
              <input
                type="radio"
                name="level"
                aria-label={label}
                checked={each === level}
                onChange={() => onLevel(each)}
              />
              <i style={bar} />
            </label>
          );
        })}
      </div>
      <input
        ref={slider}
        type="range"
        max={STEPS}
        value={step}
        aria-label={t(messages.threshold)}
        aria-valuetext={formatStep(step)}
        onChange={({ target }) => onDrag(target.valueAsNumber)}
      />
      <div className={styles.marks} aria-hidden>
        {MARKS.map((mark) => (
          <span key={mark}>{mark}</span>
        ))}
      </div>
    </div>
  );
}
