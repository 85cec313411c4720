// The questions that one key answers.
import { Fragment, type ReactNode } from 'react';
import { SIDES } from '../../../model/pair';
import { lossesOf } from '../../../review/results/losses';
import { NEITHER } from '../../../review/round/questions';
import { Marked } from '../../dictionary/Marked';
import { t } from '../../kit/locale';
import { Differing, LossNote } from '../Differences';
import { messages as common } from '../messages';
import { questionWords } from '../questions';
import { JPO_SCALE, messages } from './messages';
import styles from './session.module.css';
import { TaskText, InContext, type TaskProps } from './task';
import { isTyping, useKeys } from './useKeys';

interface Choice {
  readonly digit: number;
  readonly value: number;
  readonly label: ReactNode;
}

function Choices({ choices, answer, onAnswer }: TaskProps & { choices: readonly Choice[] }): ReactNode {
  useKeys((event) => {
    const chosen = choices.find(({ digit }) => event.key === String(digit) || event.code === `Digit${digit}`);
    if (!chosen || isTyping(event)) return false;
    // A key held down must not answer for sentences that nobody has read.
    if (!event.repeat) onAnswer(chosen.value);
    return true;
  });
  return (
    <div className={styles.choices}>
      {choices.map(({ digit, value, label }) => (
        <button key={digit} type="button" aria-pressed={answer === value} onClick={() => onAnswer(value)}>
          <kbd>{digit}</kbd>
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}

export function Adequacy(props: TaskProps): ReactNode {
  const { task, languages } = props;
  const choices = JPO_SCALE.map((label, at) => ({ digit: 5 - at, value: 5 - at, label: t(label) }));
  return (
    <>
      <InContext of={props} aria-live="polite">
        <TaskText label={common.source} language={languages[0]} text={task.source} />
        <TaskText label={common.translation} language={languages[1]} text={task.texts[0]} />
      </InContext>
      <Choices {...props} choices={choices} />
    </>
  );
}

export function Fluency(props: TaskProps): ReactNode {
  const choices = questionWords.fluency.categories.map((label, value) => ({
    digit: value + 1,
    value,
    label: t(label),
  }));
  return (
    <>
      <InContext of={props} aria-live="polite">
        <TaskText language={props.languages[1]} text={props.task.texts[0]} />
      </InContext>
      <Choices {...props} choices={choices} />
    </>
  );
}

/** Each text is compared with the other in the same way, so nothing shown tells which is the edit. */
export function Verify(props: TaskProps): ReactNode {
  const { task, languages } = props;
  const choices = task.texts.map((text, value) => ({
    digit: value + 1,
    value,
    label: (
      <>
        <span className={styles.option} lang={languages[1]}>
          <Differing text={text} from={task.texts[1 - value]} />
        </span>
        <LossNote losses={lossesOf(task.texts[1 - value], text)} />
      </>
    ),
  }));
  return (
    <>
      <InContext of={props} aria-live="polite">
        <TaskText label={common.source} language={languages[0]} text={task.source} />
      </InContext>
      <Choices {...props} choices={[...choices, { digit: 3, value: NEITHER, label: t(messages.neither) }]} />
    </>
  );
}

export function DictionaryGrade(props: TaskProps): ReactNode {
  const { task, languages } = props;
  const entry = [task.source ?? '', task.texts[0]];
  const choices = questionWords.entry.categories.map((label, value) => ({
    digit: 3 - value,
    value,
    label: t(label),
  }));
  return (
    <>
      <InContext of={props} className={`${styles.texts} ${styles.columns}`} aria-live="polite">
        {SIDES.map((side) => (
          <TaskText key={side} language={languages[side]} text={entry[side]} />
        ))}
        {task.examples?.map((example, at) => (
          <Fragment key={at}>
            {SIDES.map((side) => (
              <p key={side} lang={languages[side]}>
                <Marked text={example[side]} word={entry[side]} language={languages[side]} />
              </p>
            ))}
          </Fragment>
        ))}
      </InContext>
      <Choices {...props} choices={choices.toReversed()} />
    </>
  );
}
