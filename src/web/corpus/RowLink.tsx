import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Place } from '../../corpus/build/stats';
import { t } from '../kit/locale';
import { messages } from './messages';

export const RowLink = ({ id, episode, row }: Place): ReactNode => {
  const place = t(messages.place(episode, row + 1));
  return id ? <Link href={`~/episode/${id}?row=${row + 1}`}>{place}</Link> : place;
};
