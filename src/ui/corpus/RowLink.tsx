import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { say } from '../../app/locale';
import type { Place } from '../../corpus/build/census';
import { words } from './phrases';

export const RowLink = ({ id, episode, row }: Place): ReactNode => (
  <Link href={`~/episode/${id}?row=${row + 1}`}>{say(words.place(episode, row + 1))}</Link>
);
