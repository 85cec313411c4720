import { useCallback, useEffect, useRef, useState } from 'react';
import type { Episode } from '../../../model/episode';
import type { ExportRequest } from '../../../services/corpus/export';
import type { Workers } from '../../../workers/client';
import { unsavedEpisodes } from '../../session/autosave';
import { callWorker, useJob, type Job, type JobControl } from '../../kit/jobs';

export type { ExportRequest };
type Export = Awaited<ReturnType<Workers['export']['exportPairs']>>;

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
  /** Waits for the file, and starts again if the job was cancelled before. */
  readonly file: () => Promise<Blob | undefined>;
}

/** The file is made as soon as it is described, so that the counts and the preview are the file's own. */
export function useExport(described: ExportRequest, open?: Episode): Exporting {
  const job = useJob();
  const [made, setMade] = useState<Export>();
  const pending = useRef<Promise<Export | undefined>>(undefined);
  const json = JSON.stringify(described);
  const { run } = job;
  const make = useCallback(async () => {
    const making = (pending.current = run((control) => makeExport(JSON.parse(json), open, control)));
    const result = await making;
    if (pending.current === making) setMade(result);
    return result;
  }, [json, open, run]);
  useEffect(() => void make(), [make]);
  return { job, made, file: async () => ((await pending.current) ?? (job.running ? undefined : await make()))?.file };
}
