import { useState, type ReactNode } from 'react';
import type { Message } from '../../base/message';
import type { GivenCounts } from '../../corpus/build/scoring';
import { messages as files } from '../../formats/scores/messages';
import type { Pair } from '../../model/pair';
import { Button } from '../kit/Button';
import { FileButton } from '../kit/FileButton';
import { JobProgress } from '../kit/JobProgress';
import { useJob } from '../kit/jobs';
import { Inline, Section } from '../kit/Layout';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { messages } from './score-messages';
import { loadScores, removeScores } from './state/scores';

export function GivenScores({ languages, given }: { languages: Pair<string>; given: GivenCounts | null }): ReactNode {
  const job = useJob(messages.loading);
  const [notes, setNotes] = useState<readonly Message[]>([]);
  async function load([file]: File[]): Promise<void> {
    setNotes([]);
    setNotes((await job.run((control) => loadScores(languages, file, control)))?.notes ?? []);
  }
  function remove(): void {
    setNotes([]);
    removeScores(languages);
  }
  return (
    <Section title={t(messages.given)}>
      <p>{t(given ? messages.givenInUse(given.name) : messages.givenHint)}</p>
      {given && !notes.length && <small>{t(files.matched(given))}</small>}
      {notes.map((note) => (
        <Notice key={note.en}>{t(note)}</Notice>
      ))}
      <JobProgress job={job} label={t(messages.loading)} />
      {!job.running && (
        <Inline>
          <FileButton onFiles={load}>{t(messages.load)}</FileButton>
          {given && <Button onClick={remove}>{t(messages.remove)}</Button>}
        </Inline>
      )}
    </Section>
  );
}
