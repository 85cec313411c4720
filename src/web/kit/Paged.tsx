import { useState, type ReactNode } from 'react';
import { Button } from './Button';
import { t } from './locale';
import { messages } from './messages';

const PAGE = 100;

/** Draws a long list a hundred items at a time. */
export function Paged<T>({ items, children }: { items: readonly T[]; children: (shown: T[]) => ReactNode }): ReactNode {
  const [count, setCount] = useState(PAGE);
  return (
    <>
      {children(items.slice(0, count))}
      {items.length > count && (
        <Button look="quiet" data-repeats onClick={() => setCount(count + PAGE)}>
          {t(messages.more(items.length - count))}
        </Button>
      )}
    </>
  );
}
