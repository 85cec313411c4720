import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Entry } from '../../align/words/entries';
import { sightingsOf, type Sighting } from '../../app/dictionary';
import { say } from '../../app/locale';
import { notifyFailure } from '../../app/notices';
import type { Dictionary } from '../../corpus/lexicon/dictionary';
import { titleOf } from '../../formats/training/lines';
import { SIDES } from '../../model/pair';
import { Marked } from './Marked';
import { words } from './phrases';

const SHOWN = 12;

export function Sightings({ dictionary, entry }: { dictionary: Dictionary; entry: Entry }): ReactNode {
  const [sightings, setSightings] = useState<Sighting[]>();
  useEffect(() => void sightingsOf(dictionary, entry, SHOWN).then(setSightings, notifyFailure), [dictionary, entry]);
  if (sightings?.length === 0) return <small>{say(words.noSentences)}</small>;
  return (
    <ul aria-label={say(words.sentences)} aria-busy={!sightings}>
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
