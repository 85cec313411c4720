import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { labels } from '../../../editing/messages';
import { t } from '../../kit/locale';
import { keepDraft } from '../state/run';
import { useView } from '../state/view';
import styles from './grid.module.css';

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Escape') useView.setState({ tool: undefined });
  else if (event.key === 'Enter' || event.key === 'Tab') keepDraft();
  else return;
  event.preventDefault();
}

export function CellInput({ text }: { text: string }): ReactNode {
  const ref = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const field = ref.current!;
    field.focus({ preventScroll: true });
    field.selectionStart = field.value.length;
  }, []);
  // The field grows with its text. Safari 17 and Firefox ESR lack `field-sizing`.
  useLayoutEffect(() => {
    const field = ref.current!;
    field.style.height = 'auto';
    field.style.height = `${field.scrollHeight}px`;
  }, [text]);

  return (
    <textarea
      ref={ref}
      data-tool
      rows={1}
      className={styles.draft}
      aria-label={t(labels.correct)}
      spellCheck={false}
      value={text}
      onChange={({ target }) => useView.setState({ tool: { is: 'draft', text: target.value } })}
      onKeyDown={onKeyDown}
      // With nowhere named, the focus went to another window or the row scrolled away, and the draft goes on.
      onBlur={({ relatedTarget }) => relatedTarget && keepDraft()}
    />
  );
}
