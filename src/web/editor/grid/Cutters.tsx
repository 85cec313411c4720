// A cue's text, character by character, while a split or a trim is being placed.
import { Fragment, type MouseEvent, type ReactNode } from 'react';
import { gapsIn, pausesIn, phrasesIn } from '../../../editing/cuts';
import { bySide, type Side } from '../../../model/pair';
import { useView, type Tool } from '../state/view';
import styles from './grid.module.css';

const shown = (character: string): string => (/\n/.test(character) ? '↵' : character);

interface SplitProps {
  readonly tool: Extract<Tool, { is: 'split' }>;
  readonly side: Side;
  readonly piece: number;
  readonly isLast: boolean;
  readonly text: string;
}

export function SplitText({ tool, side, piece, isLast, text }: SplitProps): ReactNode {
  const cut = tool.cuts[side];
  const pauses = pausesIn(text);
  const caret = <i className={styles.caret} data-active={tool.side === side || undefined} />;

  function place({ currentTarget, clientX }: MouseEvent, from: number, to: number): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const offset = clientX < left + width / 2 ? from : to;
    const chosen = offset < text.length ? { piece, offset } : { piece: piece + 1, offset: 0 };
    useView.setState({
      tool: { is: 'split', side, cuts: bySide((each) => (each === side ? chosen : tool.cuts[each])) },
    });
  }

  return (
    <span data-tool className={styles.cutter}>
      {phrasesIn(text, gapsIn).map(([from, to]) => (
        <Fragment key={from}>
          {cut.piece === piece && cut.offset === from ? caret : pauses.includes(from) && <i className={styles.pause} />}
          <span
            data-lower={(piece - cut.piece || from - cut.offset) >= 0 || undefined}
            onMouseDown={(event) => place(event, from, to)}
          >
            {shown(text.slice(from, to))}
          </span>
        </Fragment>
      ))}
      {isLast && cut.piece > piece && caret}
    </span>
  );
}

export function TrimText({ tool, text }: { tool: Extract<Tool, { is: 'trim' }>; text: string }): ReactNode {
  const choose = (from: number, to: number) => useView.setState({ tool: { is: 'trim', from, to } });
  return (
    <span data-tool className={styles.cutter}>
      {phrasesIn(text, gapsIn).map(([from, to]) => (
        <span
          key={from}
          data-trimmed={(from >= tool.from && to <= tool.to) || undefined}
          onMouseDown={() => choose(from, to)}
          onMouseEnter={({ buttons }) => buttons === 1 && choose(Math.min(from, tool.from), Math.max(to, tool.to))}
        >
          {shown(text.slice(from, to))}
        </span>
      ))}
    </span>
  );
}
