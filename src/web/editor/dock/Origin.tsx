import type { ReactNode } from 'react';
import type { Message } from '../../../base/message';
import { focusOf, pieceAt } from '../../../editing/edit';
import type { Episode } from '../../../model/episode';
import type { Signature } from '../../../model/row';
import { t, formatTime } from '../../kit/locale';
import { useNames } from '../../people/state/annotator';
import { clockTime } from '../../kit/format';
import { useSession } from '../../session';
import styles from './dock.module.css';
import { messages } from './messages';

/** The focused cue as its own file has it. */
export function Origin({ episode }: { episode: Episode }): ReactNode {
  const selection = useSession((session) => session.selection);
  const nameOf = useNames();
  const { state } = episode.rows[selection.row];
  const piece = pieceAt(episode.rows, focusOf(episode.rows, selection));
  const cue = piece?.cue === undefined ? undefined : episode.tracks[piece.side][piece.cue];
  const signed = ({ by, at }: Signature) => `${nameOf(by)}, ${formatTime(at)}`;
  const facts: [Message, ReactNode][] = [
    [messages.text, cue && <span lang={episode.languages[selection.side]}>{cue.raw ?? cue.text}</span>],
    [
      messages.file,
      cue &&
        `${episode.sources[cue.source].name} · ${t(cue.line ? messages.line(cue.line) : messages.event(cue.event + 1))}`,
    ],
    [messages.times, cue?.time && `${clockTime(cue.time.start, 3)} → ${clockTime(cue.time.end, 3)}`],
    [messages.style, cue?.style],
    [cue ? messages.corrected : messages.typed, piece?.correction && signed(piece.correction)],
    [messages.decided, state.is !== 'suggested' && signed(state)],
  ];
  return (
    <section aria-label={t(messages.origin)} className={styles.origin} tabIndex={0}>
      {!piece && <p>{t(messages.noCue)}</p>}
      <dl>
        {facts
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name.en}>
              <dt>{t(name)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
