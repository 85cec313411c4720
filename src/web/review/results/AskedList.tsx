import type { ReactNode } from 'react';
import { formatCount, type Message } from '../../../base/message';
import type { Asked, CountedList } from '../../../review/results/tally';
import { QUESTIONS } from '../../../review/round/questions';
import type { Round } from '../../../review/round/round';
import { Section } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { Differing } from '../Differences';
import { questionWords } from '../questions';
import { PairLink } from './PairLink';
import styles from './results.module.css';
import { Shown } from './Shown';

interface Props {
  readonly round: Round;
  readonly title: Message;
  readonly help: Message;
  readonly listed: CountedList<Asked>;
  readonly nameOf: (person: string) => string;
}

/** Tasks, each with who answered what. */
export function AskedList({ round: { languages }, title, help, listed, nameOf }: Props): ReactNode {
  if (!listed.count) return null;
  const line = ({ number, item, poll }: Asked): ReactNode => {
    const { categoryOf } = QUESTIONS[poll.question];
    const verdicts = questionWords[poll.question].categories.map((category, at) => ({
      category: t(category),
      people: poll.votes.filter(({ answer }) => categoryOf(answer, poll) === at).map(({ by }) => nameOf(by)),
    }));
    return (
      <li key={`${number} ${poll.question} ${poll.key}`}>
        <p lang={languages[0]}>{item.source}</p>
        <div lang={languages[1]}>
          <p>{item.target}</p>
          {poll.edit && (
            <p>
              → <Differing text={poll.edit.text} from={item.target} />
            </p>
          )}
        </div>
        <div className={styles.aside}>
          {verdicts
            .filter(({ people }) => people.length)
            .map(({ category, people }) => (
              <span key={category}>
                <strong>{category}</strong> <small>{people.join(', ')}</small>
              </span>
            ))}
          <PairLink bookmark={item.bookmarks?.[0]} />
        </div>
      </li>
    );
  };
  return (
    <Section title={`${t(title)} (${formatCount(listed.count)})`}>
      <small>{t(help)}</small>
      <Shown listed={listed}>{line}</Shown>
    </Section>
  );
}
