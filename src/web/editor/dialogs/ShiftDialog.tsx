import { useState, type ReactNode } from 'react';
import { isEqual } from '../../../base/equal';
import { labels } from '../../../editing/messages';
import { typedShifts } from '../../../editing/timing';
import type { ClockSegment } from '../../../model/clock';
import type { Episode } from '../../../model/episode';
import { cuePiecesOf } from '../../../model/row';
import { gridTime } from '../../../model/timing';
import { Button } from '../../kit/Button';
import { languageName } from '../../kit/language-name';
import { Field, Inline } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { clockTime } from '../../kit/format';
import { useSession } from '../../session';
import { realignAround } from '../state/realigning';
import { perform } from '../state/run';
import { FormDialog } from './FormDialog';
import { messages } from './messages';
import { TimingList } from './TimingList';

/** A segment as it is typed: its shift in seconds where it starts, and its rate. */
interface TypedShift {
  readonly from: number;
  readonly seconds: string;
  readonly rate: string;
}

const entryOf = ({ from, rate, shift }: ClockSegment): TypedShift => ({
  from,
  seconds: String(Math.round(from * (rate - 1) + shift) / 1000),
  rate: String(Number(rate.toFixed(8))),
});

const segmentOf = ({ from, seconds, rate }: TypedShift): ClockSegment => ({
  from,
  rate: Number(rate),
  shift: Number(seconds) * 1000 - from * (Number(rate) - 1),
});

/** When the right column's next cue starts, on its own clock. */
function nextStart({ rows, tracks }: Episode, row: number): number | undefined {
  const piece = rows
    .slice(row, row + 50)
    .flatMap(cuePiecesOf)
    .find(({ side }) => side === 1);
  return piece && tracks[1][piece.cue].time?.start;
}

export function ShiftDialog({ episode }: { episode: Episode }): ReactNode {
  const shown = (episode.clock.length ? episode.clock : [{ from: 0, rate: 1, shift: 0 }]).map(entryOf);
  // Removing a pin or a shift gives another clock, and what was typed for the last one goes.
  const [typed, setTyped] = useState({ clock: episode.clock, entries: shown });
  const entries = isEqual(typed.clock, episode.clock) ? typed.entries : shown;
  const setEntries = (next: TypedShift[]): void => setTyped({ clock: episode.clock, entries: next });
  const here = nextStart(
    episode,
    useSession(({ selection }) => selection.row),
  );
  const change = (index: number, fields: Partial<TypedShift>) =>
    setEntries(entries.with(index, { ...entries[index], ...fields }));

  function addBreak(from: number): void {
    const before = entries.findLastIndex((entry) => entry.from < from);
    setEntries(entries.toSpliced(before + 1, 0, entryOf({ ...segmentOf(entries[before]), from })));
  }
  function apply(): void {
    const segments = entries.map(segmentOf);
    function isTyped(index: number): boolean {
      const [entry, end] = [entries[index], entries[index + 1]?.from ?? Infinity];
      const hasLostBreak = shown.some(({ from }) => entry.from < from && from < end);
      return hasLostBreak || !shown.some((old) => isEqual(old, entry));
    }
    perform((context) => realignAround(context, labels.shift, { shifts: typedShifts(context, segments, isTyped) }));
  }

  const canBreak = here !== undefined && here > entries[0].from && entries.every(({ from }) => from !== here);
  return (
    <FormDialog
      title={t(labels.shift)}
      submit={t(messages.applyShift)}
      onSubmit={apply}
      actions={
        canBreak && (
          <Button onClick={() => addBreak(here)}>{t(messages.addBreak(clockTime(gridTime(episode, here))))}</Button>
        )
      }
    >
      <p>{t(messages.shiftHint(languageName(episode.languages[1])))}</p>
      {entries.map(({ from, seconds, rate }, index) => (
        <Inline key={from}>
          <Field label={t(messages.secondsFrom(clockTime(index && gridTime(episode, from))))}>
            <input
              data-autofocus
              type="number"
              step="any"
              min={-86_400}
              max={86_400}
              required
              value={seconds}
              onChange={({ target }) => change(index, { seconds: target.value })}
            />
          </Field>
          <Field label={t(messages.rate)}>
            <input
              type="number"
              step="any"
              min={0.5}
              max={2}
              required
              value={rate}
              onChange={({ target }) => change(index, { rate: target.value })}
            />
          </Field>
          {index > 0 && (
            <Button look="quiet" onClick={() => setEntries(entries.toSpliced(index, 1))}>
              {t(messages.removeBreak)}
            </Button>
          )}
        </Inline>
      ))}
      <TimingList episode={episode} />
    </FormDialog>
  );
}
