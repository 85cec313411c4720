import type { ReactNode } from 'react';
import { useNames } from '../../../app/annotator';
import { say, sayTime } from '../../../app/locale';
import { useSession } from '../../../app/session';
import { focusOf, pieceAt } from '../../../editing/edit';
import type { Episode } from '../../../model/episode';
import type { Phrase } from '../../../model/phrase';
import type { Signature } from '../../../model/row';
import { clockTime } from '../format';
import styles from './dock.module.css';
import { words } from './phrases';

/** The focused cue as its own file has it. */
export function Origin({ episode }: { episode: Episode }): ReactNode {
  const selection = useSession((session) => session.selection);
  const nameOf = useNames();
  const { state } = episode.rows[selection.row];
  const piece = pieceAt(episode.rows, focusOf(episode.rows, selection));
  const cue = piece?.cue === undefined ? undefined : episode.tracks[piece.side][piece.cue];
  const signed = ({ by, at }: Signature) => `${nameOf(by)}, ${sayTime(at)}`;
  const facts: [Phrase, ReactNode][] = [
    [words.text, cue && <span lang={episode.languages[selection.side]}>{cue.raw ?? cue.text}</span>],
    [
      words.file,
      cue &&
        `${episode.sources[cue.source].name} · ${say(cue.line ? words.line(cue.line) : words.event(cue.event + 1))}`,
    ],
    [words.times, cue?.time && `${clockTime(cue.time.start, 3)} → ${clockTime(cue.time.end, 3)}`],
    [words.style, cue?.style],
    [cue ? words.corrected : words.typed, piece?.correction && signed(piece.correction)],
    [words.decided, state.is !== 'suggested' && signed(state)],
  ];
  return (
    <section aria-label={say(words.origin)} className={styles.origin} tabIndex={0}>
      {!piece && <p>{say(words.noCue)}</p>}
      <dl>
        {facts
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name.en}>
              <dt>{say(name)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
