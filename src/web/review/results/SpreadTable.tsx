import type { ReactNode } from 'react';
import { formatCount, formatPercent, type Message } from '../../../base/message';
import type { Spread } from '../../../review/results/spread';
import type { QuestionResults } from '../../../review/results/step';
import { QUESTIONS } from '../../../review/round/questions';
import type { LedRound, QuestionId, System } from '../../../review/round/round';
import { t } from '../../kit/locale';
import { intervalOf, twoPlaces } from '../format';
import { questionWords } from '../questions';
import { Scroller } from '../Scroller';
import { messages } from './messages';
import styles from './results.module.css';

export const meanOf = (question: QuestionId): { label: Message; format: (value: number) => string } =>
  question === 'entry'
    ? { label: messages.accuracy, format: formatPercent }
    : { label: messages.mean, format: twoPlaces };

/** By category. The figures stand beside each bar, so nothing rests on colour alone. */
const TONES: Record<QuestionId, readonly string[]> = {
  adequacy: ['worst', 'bad', 'middle', 'good', 'best'],
  equivalence: ['best', 'bad', 'middle', 'worst'],
  fluency: ['best', 'bad'],
  edit: ['middle', 'best'],
  verify: ['middle', 'best'],
  entry: ['worst', 'middle', 'best'],
};

interface Line {
  readonly name: string;
  readonly spread?: Spread;
  readonly system?: System;
}

interface Props {
  readonly round: LedRound;
  readonly step: QuestionResults;
  readonly nameOf: (person: string) => string;
}

function groupsOf({ round, step, nameOf }: Props): [Message, Line[]][] {
  const named = (spreads: ReadonlyMap<string, Spread>, name: (key: string) => string): Line[] =>
    Array.from(spreads, ([key, spread]) => ({ name: name(key), spread })).sort((a, b) => a.name.localeCompare(b.name));
  const systems = round.plan.systems?.map((system, at) => ({
    name: system.name,
    spread: step.systems.get(at),
    system,
  }));
  const groups: [Message, Line[]][] = [
    [messages.system, systems ?? []],
    [messages.group, named(step.groups, String)],
    [messages.reviewer, named(step.people, nameOf)],
  ];
  return groups.filter(([, lines]) => lines.length);
}

/** How the answers fell for each system, group and reviewer, best category first. */
export function SpreadTable(props: Props): ReactNode {
  const { question } = props.step;
  const { scores } = QUESTIONS[question];
  const tones = TONES[question];
  const order = scores ? [...tones.keys()].reverse() : [...tones.keys()];
  const mean = meanOf(question);

  const row = ({ name, spread, system }: Line, at: number): ReactNode => {
    const total = spread?.counts.reduce((sum, count) => sum + count, 0) ?? 0;
    return (
      <tr key={at}>
        <th scope="row">{name}</th>
        <td>
          <span className={styles.stack} aria-hidden>
            {order.map((category) => (
              <span key={category} data-tone={tones[category]} style={{ flexGrow: spread?.counts[category] ?? 0 }} />
            ))}
          </span>
        </td>
        {order.map((category) => (
          <td key={category}>{spread && formatPercent(spread.counts[category] / total)}</td>
        ))}
        <td>{formatCount(total)}</td>
        {scores && (
          <td>
            <strong>{spread?.mean && mean.format(spread.mean.value)}</strong>{' '}
            <small>{spread?.mean && intervalOf(spread.mean, mean.format)}</small>
          </td>
        )}
        {system && [system.bleu, system.chrf].map((score, metric) => <td key={metric}>{score.toFixed(1)}</td>)}
      </tr>
    );
  };

  return groupsOf(props).map(([heading, lines]) => (
    <Scroller key={heading.en} label={t(heading)}>
      <table className={styles.spreads}>
        <thead>
          <tr>
            <th>{t(heading)}</th>
            <th>{t(messages.distribution)}</th>
            {order.map((category) => (
              <th key={category}>
                <span className={styles.swatch} data-tone={tones[category]} />
                {t(questionWords[question].categories[category])}
              </th>
            ))}
            <th>{t(messages.answers)}</th>
            {scores && <th>{t(mean.label)}</th>}
            {lines[0].system && ['BLEU', 'chrF'].map((metric) => <th key={metric}>{metric}</th>)}
          </tr>
        </thead>
        <tbody>{lines.map(row)}</tbody>
      </table>
    </Scroller>
  ));
}
