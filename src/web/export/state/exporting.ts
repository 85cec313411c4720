import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Episode } from '../../../model/episode';
import { DEFAULT_UNIT } from '../../../sentences/unit';
import type { ExportRequest } from '../../../services/corpus/export';
import type { Workers } from '../../../workers/client';
import { unsavedEpisodes } from '../../session/autosave';
import { callWorker, useJob, type Job, type JobControl } from '../../kit/jobs';
import { preference } from '../../kit/preference';

export type { ExportRequest };
type Export = Awaited<ReturnType<Workers['export']['exportPairs']>>;

type Options = Required<Pick<ExportRequest, 'format' | 'unit' | 'doubtful' | 'punctuate' | 'equivalents'>>;

export const useExportOptions = preference<Options>('export', {
  format: 'tsv',
  unit: DEFAULT_UNIT,
  doubtful: false,
  punctuate: false,
  equivalents: false,
});

function makeExport(request: ExportRequest, open: Episode | undefined, control: JobControl): Promise<Export> {
  const unsaved = (): Episode[] => [...unsavedEpisodes(), ...(open ? [open] : [])];
  return callWorker('export', (api, onProgress) => api.exportPairs({ ...request, unsaved: unsaved() }, onProgress), {
    ...control,
    despiteUnsaved: true,
  });
}

interface Exporting {
  readonly job: Job;
  /** While the job runs, the one before it. */
  readonly made?: Export;
  /** Asks for `onFile` to get the file, as it is described when it is ready. Cancel or a failure ends the wait. */
  readonly ask: () => void;
}

/** The file is made as soon as it is described, so that the counts and the preview are the file's own. */
export function useExport(described: ExportRequest, open?: Episode, onFile?: (file: Blob) => void): Exporting {
  const job = useJob();
  const { run } = job;
  const [retries, setRetries] = useState(0);
  const json = JSON.stringify(described);
  const attempt = useMemo(() => ({ json, open, retries }), [json, open, retries]);
  const [last, setLast] = useState<{ attempt: typeof attempt; made?: Export }>();
  const [isAsked, setAsked] = useState(false);
  const ended = last?.attempt === attempt ? last : undefined;

  useEffect(() => {
    let isLatest = true;
    void run((control) => makeExport(JSON.parse(attempt.json), attempt.open, control)).then((made) => {
      if (!isLatest) return;
      setLast({ attempt, made });
      if (!made?.pairs) setAsked(false);
    });
    return () => void (isLatest = false);
  }, [attempt, run]);

  const due = isAsked ? ended?.made?.file : undefined;
  const deliver = useEffectEvent((file: Blob) => onFile?.(file));
  useEffect(() => due && deliver(due), [due]);

  function ask(): void {
    if (ended && !ended.made) setRetries(retries + 1);
    setAsked(true);
  }
  return { job, made: last?.made, ask };
}
