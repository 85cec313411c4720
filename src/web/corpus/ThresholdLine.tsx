import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { thresholdOf, type Settings } from '../../corpus/settings';
import { t } from '../kit/locale';
import { messages } from './messages';

export const ThresholdLine = ({ settings }: { settings: Settings }): ReactNode => (
  <p>
    {t(messages.threshold(thresholdOf(settings)))} <Link href="/quality">{t(messages.toThreshold)}</Link>
  </p>
);
