import { useState, type ReactNode } from 'react';
import { formatCount, formatPercent } from '../../base/message';
import { keptAt, nearestLevel, removedAt, stepOf, STEPS } from '../../corpus/levels';
import type { Share } from '../../corpus/quality';
import { canEstimateGood, thresholdOf, type Settings } from '../../corpus/settings';
import { Button } from '../kit/Button';
import { Section } from '../kit/Layout';
import { t } from '../kit/locale';
import { SurveyProgress } from '../listings/SurveyProgress';
import { formatStep, Histogram } from './Histogram';
import { LevelPairs } from './LevelPairs';
import { messages as spotChecks } from './messages';
import { messages } from './score-messages';
import styles from './scores.module.css';
import type { Scores as Found, ScoreSurvey, Scoring } from './state/scores';

interface Props {
  readonly scoring: Scoring;
  readonly scores: Found;
  /** Of the file of other people's scores. */
  readonly givenName?: string;
  /** What spot checks found. */
  readonly measured?: Share;
  readonly onChange: (changed: Pick<Settings, 'minScore'>) => void;
}

const Figure = ({ name, value, children }: { name: string; value?: string; children?: ReactNode }): ReactNode => (
  <div>
    <dt>{name}</dt>
    <dd>
      <strong>{value ?? '–'}</strong> <small>{children}</small>
    </dd>
  </div>
);

interface FiguresProps {
  readonly survey?: ScoreSurvey;
  readonly step: number;
  readonly measured?: Share;
  readonly estimates: boolean;
}

function Figures({ survey, step, measured, estimates }: FiguresProps): ReactNode {
  const removed = survey && removedAt(survey.all, step);
  const [kept, all] = [step, 0].map((threshold) => survey && keptAt(survey.spread, threshold));
  return (
    <dl className={styles.figures}>
      <Figure name={t(messages.removes)} value={removed && formatCount(removed.pairs)}>
        {removed?.pairs ? t(messages.goodAmong(Math.round(removed.good))) : undefined}
      </Figure>
      {estimates && (
        <Figure name={t(messages.estimate)} value={kept?.pairs ? formatPercent(kept.good / kept.pairs) : undefined}>
          {all?.pairs ? t(messages.withoutThreshold(all.good / all.pairs)) : undefined}
        </Figure>
      )}
      <Figure name={t(messages.measured)} value={measured && formatPercent(measured.value)}>
        {t(measured ? spotChecks.evidence(measured) : messages.unmeasured)}
      </Figure>
    </dl>
  );
}

export function Scores({ scoring: { languages, settings }, scores, givenName, measured, onChange }: Props): ReactNode {
  const { result: survey, isCurrent } = scores;
  const [dragged, setDragged] = useState<number>();
  const [picked, pick] = useState<number>();
  const step = dragged ?? stepOf(thresholdOf(settings));
  const level = picked ?? (survey ? nearestLevel(survey.all, step) : 0);
  const usual = stepOf(thresholdOf({ ...settings, minScore: undefined }));

  function drag(next: number): void {
    setDragged(next);
    pick(undefined);
  }
  function choose(next: number): void {
    setDragged(undefined);
    onChange({ minScore: next === usual ? undefined : next / STEPS });
  }

  const actions = (
    <div className={styles.actions}>
      <SurveyProgress {...scores} />
      {step !== usual && (
        <Button look="quiet" onClick={() => choose(usual)}>
          {t(messages.reset(formatStep(usual)))}
        </Button>
      )}
    </div>
  );
  return (
    <Section title={t(messages.thresholdAt(formatStep(step)))} actions={actions}>
      <div className={styles.scores} aria-busy={!isCurrent}>
        <Figures survey={survey} step={step} measured={measured} estimates={canEstimateGood(languages)} />
        {survey && (
          <>
            <Histogram spread={survey.all} {...{ step, level }} onLevel={pick} onDrag={drag} onRelease={choose} />
            <small>{t(givenName === undefined ? messages.hint : messages.hintGiven(givenName))}</small>
            <LevelPairs {...{ languages, survey, level, step }} />
          </>
        )}
      </div>
    </Section>
  );
}
