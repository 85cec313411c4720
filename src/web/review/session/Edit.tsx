import type { ReactNode } from 'react';
import { oneLine } from '../../../model/text';
import { lossesOf } from '../../../review/results/losses';
import { rewriteOf, UNCHANGED } from '../../../review/round/questions';
import { LossNote } from '../Differences';
import { messages as common } from '../messages';
import { useDraft } from '../state/drafts';
import { messages } from './messages';
import styles from './session.module.css';
import { TaskText, InContext, type TaskProps } from './task';
import { Submit, Writing } from './Writing';

function Draft(props: TaskProps): ReactNode {
  const { id, task, answer, languages, onAnswer } = props;
  const [original] = task.texts;
  const [draft, setDraft] = useDraft(id, typeof answer === 'string' ? answer : original);
  const edit = rewriteOf(oneLine(draft), original);
  return (
    <>
      <InContext of={props}>
        <TaskText label={common.source} language={languages[0]} text={task.source} />
        <TaskText label={common.translation} language={languages[1]} text={original} />
        <Writing
          label={messages.yourEdit}
          lang={languages[1]}
          value={draft}
          autoFocus
          onChange={({ target }) => setDraft(target.value)}
        />
        <div className={styles.note} role="status">
          {edit && <LossNote losses={lossesOf(original, edit)} />}
        </div>
      </InContext>
      <Submit
        label={edit ? messages.saveEdit : messages.nothingToMend}
        disabled={!oneLine(draft)}
        onSubmit={() => onAnswer(edit ?? UNCHANGED)}
      />
    </>
  );
}

export const Edit = (props: TaskProps): ReactNode => <Draft key={props.id} {...props} />;
