import { useState, type ReactNode } from 'react';
import { say } from '../../app/locale';
import { Button } from './Button';
import { words } from './phrases';

const PAGE = 100;

/** Draws a long list a hundred items at a time. */
export function Paged<T>({ items, children }: { items: readonly T[]; children: (shown: T[]) => ReactNode }): ReactNode {
  const [count, setCount] = useState(PAGE);
  return (
    <>
      {children(items.slice(0, count))}
      {items.length > count && (
        <Button look="quiet" onClick={() => setCount(count + PAGE)}>
          {say(words.more(items.length - count))}
        </Button>
      )}
    </>
  );
}
