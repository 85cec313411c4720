import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { DictionaryEntry } from '../../align/words/entries';
import type { Dictionary } from '../../dictionary/dictionary';
import { titleOf } from '../../formats/training/lines';
import { SIDES } from '../../model/pair';
import { t } from '../kit/locale';
import { notifyFailure } from '../kit/notices';
import { Marked } from './Marked';
import { messages } from './messages';
import { findConcordance, type ConcordanceLine } from './state';

const SHOWN = 12;

export function Concordance({ dictionary, entry }: { dictionary: Dictionary; entry: DictionaryEntry }): ReactNode {
  const [sightings, setSightings] = useState<ConcordanceLine[]>();
  useEffect(
    () => void findConcordance(dictionary, entry, SHOWN).then(setSightings, notifyFailure),
    [dictionary, entry],
  );
  if (sightings?.length === 0) return <small>{t(messages.noSentences)}</small>;
  return (
    <ul aria-label={t(messages.sentences)} aria-busy={!sightings}>
      {sightings?.map(({ texts, episode, row }) => (
        <li key={`${episode.id} ${row}`}>
          {SIDES.map((side) => (
            <span key={side} lang={dictionary.languages[side]}>
              <Marked text={texts[side]} word={entry.words[side]} language={dictionary.languages[side]} />
            </span>
          ))}
          <Link href={`~/episode/${episode.id}?row=${row + 1}`} title={titleOf(episode)}>
            {titleOf(episode)}
          </Link>
        </li>
      ))}
    </ul>
  );
}
