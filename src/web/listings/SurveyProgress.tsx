import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../kit/Button';
import { JobProgress } from '../kit/JobProgress';
import { Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import type { Survey } from './state/surveys';

const messages = {
  counting: { en: 'Counting', zh: '正在统计', ja: '集計しています' },
  countAgain: { en: 'Count again', zh: '重新统计', ja: '集計し直す' },
};

export const SurveyProgress = ({ job, resume }: Pick<Survey<unknown>, 'job' | 'resume'>): ReactNode => (
  <Inline>
    <JobProgress job={useStore(job)} label={t(messages.counting)} />
    {resume && <Button onClick={resume}>{t(messages.countAgain)}</Button>}
  </Inline>
);
