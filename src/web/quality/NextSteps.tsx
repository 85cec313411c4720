import type { ReactNode } from 'react';
import { thresholdOf } from '../../corpus/settings';
import { Section } from '../kit/Layout';
import { t } from '../kit/locale';
import { QueueButton } from '../queue/QueueButton';
import { messages } from './score-messages';
import styles from './scores.module.css';
import { pairsNear, testPairs, type ScoreSurvey, type Scoring } from './state/scores';

/** The work that helps the corpus most, in order. */
export function NextSteps({ scoring, test }: { scoring: Scoring; test?: ScoreSurvey['test'] }): ReactNode {
  const { languages, settings } = scoring;
  const isTestDone = test?.left === 0;
  return (
    <Section title={t(messages.nextSteps)}>
      <ol className={styles.steps}>
        <li>
          <p>
            {t(messages.whyTest)} {test === null && t(messages.freezeFirst)}
            {test?.left !== undefined && t(messages.testLeft(test.left, test.size))}
          </p>
          {!isTestDone && (
            <QueueButton
              look="primary"
              label={messages.checkTest}
              title={messages.testSet}
              source={(control) => testPairs(languages, control)}
            />
          )}
        </li>
        <li>
          <p>{t(messages.whyNear)}</p>
          <QueueButton
            look={isTestDone ? 'primary' : undefined}
            label={messages.checkNear}
            title={messages.near}
            source={(control) => pairsNear(scoring, thresholdOf(settings), control)}
          />
        </li>
      </ol>
    </Section>
  );
}
