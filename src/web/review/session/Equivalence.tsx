import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Message } from '../../../base/message';
import { oneLine } from '../../../model/text';
import { rewriteOf } from '../../../review/round/questions';
import type { Highlights, Range } from '../../../review/round/round';
import { t } from '../../kit/locale';
import { useDraft } from '../state/drafts';
import { messages } from './messages';
import styles from './session.module.css';
import { InContext, type TaskProps } from './task';
import { Submit, Writing } from './Writing';

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

const isWord = (segment: string): boolean => /[^\s\p{P}]/u.test(segment);

interface WordsProps {
  readonly label: Message;
  readonly text: string;
  readonly language: string;
  readonly marked: readonly Range[];
  readonly onChange: (marked: readonly Range[]) => void;
  readonly isFirst?: boolean;
}

/** A sentence whose words are switches. It is one stop for Tab, and the arrows move within it. */
function Words({ label, text, language, marked, onChange, isFirst }: WordsProps): ReactNode {
  const segments = useMemo(() => [...segmenter.segment(text)], [text]);
  const [stop, setStop] = useState(() => segments.find(({ segment }) => isWord(segment))?.index);
  const toggle = (word: Range, isOn: boolean): void => {
    const others = marked.filter(([from, to]) => to <= word[0] || from >= word[1]);
    onChange(isOn ? [...others, word].sort(([a], [b]) => a - b) : others);
  };
  function move({ key, target, currentTarget }: KeyboardEvent<HTMLElement>): void {
    const buttons = [...currentTarget.querySelectorAll('button')];
    const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? -1 : 0;
    buttons[buttons.indexOf(target as HTMLButtonElement) + step]?.focus();
  }
  return (
    <div className={styles.sentence} role="toolbar" aria-label={t(label)} onKeyDown={move}>
      <small>{t(label)}</small>
      <p lang={language} className={styles.words} data-kind={isFirst ? 'omitted' : 'added'}>
        {segments.map(({ segment, index }) => {
          const isMarked = marked.some(([from, to]) => index >= from && index < to);
          if (!isWord(segment)) return segment;
          return (
            <button
              key={index}
              type="button"
              data-enter
              aria-pressed={isMarked}
              tabIndex={index === stop ? 0 : -1}
              autoFocus={isFirst && index === stop}
              onFocus={() => setStop(index)}
              onClick={() => toggle([index, index + segment.length], !isMarked)}
            >
              {segment}
            </button>
          );
        })}
      </p>
    </div>
  );
}

function Marking(props: TaskProps): ReactNode {
  const { id, task, answer, languages, onAnswer } = props;
  const [original] = task.texts;
  const [marks, setMarks] = useDraft(id, (answer as Highlights | undefined) ?? { omitted: [], added: [] });
  const { omitted, added, equivalent: draft = original } = marks;
  const equivalent = rewriteOf(oneLine(draft), original);
  const texts = useRef<HTMLDivElement>(null);

  function changeLine(event: KeyboardEvent): void {
    const stops = [...(texts.current?.querySelectorAll<HTMLElement>('[tabindex="0"], textarea') ?? [])];
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    if (!step || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  }

  return (
    <>
      <InContext of={props} ref={texts} onKeyDown={changeLine}>
        <Words
          label={messages.markOmitted}
          text={task.source ?? ''}
          language={languages[0]}
          marked={omitted}
          onChange={(ranges) => setMarks({ ...marks, omitted: ranges })}
          isFirst
        />
        <Words
          label={messages.markAdded}
          text={original}
          language={languages[1]}
          marked={added}
          onChange={(ranges) => setMarks({ ...marks, added: ranges })}
        />
        <Writing
          label={messages.equivalent}
          lang={languages[1]}
          value={draft}
          onChange={({ target }) => setMarks({ ...marks, equivalent: target.value })}
        />
        <small>{t(messages.markingKeys)}</small>
      </InContext>
      <Submit
        label={omitted.length || added.length || equivalent ? messages.saveMarks : messages.isEquivalent}
        onSubmit={() => onAnswer({ omitted, added, equivalent })}
      />
    </>
  );
}

export const Equivalence = (props: TaskProps): ReactNode => <Marking key={props.id} {...props} />;
