import type { ReactNode } from 'react';
import type { Place } from '../../corpus/build/stats';
import { t } from '../kit/locale';
import { pairAddress } from '../page/address';
import { messages } from './messages';

export const RowLink = ({ bookmark, episode, row }: Place): ReactNode => {
  const place = t(messages.place(episode, row + 1));
  return bookmark ? <a href={pairAddress(bookmark)}>{place}</a> : place;
};
