import type { ReactNode } from 'react';
import { unpackBookmark } from '../../../model/bookmark';
import { t } from '../../kit/locale';
import { pairAddress } from '../../page/address';
import { messages } from './messages';

/** Nothing, for an item that is not from the library. */
export const PairLink = ({ bookmark }: { bookmark?: string }): ReactNode =>
  bookmark && (
    <small>
      <a href={pairAddress(unpackBookmark(bookmark))}>{t(messages.openPair)}</a>
    </small>
  );
