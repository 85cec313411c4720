import { useEffect, useState, type ReactNode } from 'react';
import type { DictionaryEntry } from '../../align/words/entries';
import type { Dictionary } from '../../dictionary/dictionary';
import { titleOf } from '../../formats/training/lines';
import { SIDES } from '../../model/pair';
import type { ConcordanceLine } from '../../services/dictionary/concordance';
import { t } from '../kit/locale';
import { notifyFailure } from '../kit/notices';
import { pairAddress } from '../page/address';
import { Marked } from './Marked';
import { messages } from './messages';
import { fetchConcordance } from './state';

const SHOWN = 12;

export function Concordance({ dictionary, entry }: { dictionary: Dictionary; entry: DictionaryEntry }): ReactNode {
  const [lines, setLines] = useState<ConcordanceLine[]>();
  useEffect(() => void fetchConcordance(dictionary, entry, SHOWN).then(setLines, notifyFailure), [dictionary, entry]);
  if (lines?.length === 0) return <small>{t(messages.noSentences)}</small>;
  return (
    <ul aria-label={t(messages.sentences)} aria-busy={!lines}>
      {lines?.map(({ texts, episode, bookmark }) => (
        <li key={texts.join('\t')}>
          {SIDES.map((side) => (
            <span key={side} lang={dictionary.languages[side]}>
              <Marked text={texts[side]} word={entry.words[side]} language={dictionary.languages[side]} />
            </span>
          ))}
          <a href={pairAddress(bookmark)} title={titleOf(episode)}>
            {titleOf(episode)}
          </a>
        </li>
      ))}
    </ul>
  );
}
