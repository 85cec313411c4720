import type { ReactNode } from 'react';
import type { Message } from '../../../base/message';
import { labels } from '../../../editing/messages';
import type { Regrouping } from '../../../editing/regroup';
import type { Shift } from '../../../model/clock';
import { unpin } from '../../../editing/timing';
import type { Episode } from '../../../model/episode';
import { SIDES, type Pair } from '../../../model/pair';
import { oneLine } from '../../../model/text';
import { gridTime, pinsInForce } from '../../../model/timing';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { clockTime, signedSeconds } from '../../kit/format';
import { realignAround } from '../state/realigning';
import { perform } from '../state/run';
import styles from './dialogs.module.css';
import { messages } from './messages';

const remove = (label: Message, rest: Partial<Regrouping>): void =>
  perform((context) => realignAround(context, label, rest));

function describeShift(episode: Episode, { from, to, rate, shift }: Shift): string {
  const seconds = signedSeconds(from * (rate - 1) + shift);
  const timeAt = (time: number): string => clockTime(time && gridTime(episode, time));
  const typed = t(messages.typedShift(seconds, timeAt(from), to === undefined ? undefined : timeAt(to)));
  return rate === 1 ? typed : `${typed} ×${rate.toFixed(3)}`;
}

/** The pins and typed shifts that hold an episode's clock, each of which can be removed. */
export function TimingList({ episode }: { episode: Episode }): ReactNode {
  const { tracks, languages, shifts = [] } = episode;
  const timeOf = (pin: Pair<number>): number => tracks[0][pin[0]].time?.start ?? 0;
  const pins = pinsInForce(episode).sort((a, b) => timeOf(a) - timeOf(b));
  if (!pins.length && !shifts.length) return null;
  return (
    <section className={styles.timing}>
      <h3>{t(messages.pinsAndShifts)}</h3>
      <ul>
        {shifts.map((shift) => (
          <li key={`${shift.from} ${shift.at}`}>
            <span>{describeShift(episode, shift)}</span>
            <Button
              look="quiet"
              aria-label={`${t(labels.unshift)}: ${describeShift(episode, shift)}`}
              onClick={() => remove(labels.unshift, { shifts: shifts.filter((other) => other !== shift) })}
            >
              {t(messages.remove)}
            </Button>
          </li>
        ))}
        {pins.map((pin) => (
          <li key={String(pin)}>
            <span>
              {t(messages.pinAt(clockTime(timeOf(pin))))}
              {SIDES.map((side) => (
                <small key={side} lang={languages[side]}>
                  {oneLine(tracks[side][pin[side]].text)}
                </small>
              ))}
            </span>
            <Button
              look="quiet"
              aria-label={`${t(labels.unpin)}: ${clockTime(timeOf(pin))}`}
              onClick={() => remove(labels.unpin, unpin(episode, pin))}
            >
              {t(messages.remove)}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
