import type { OnProgress } from '../../base/progress';
import type { Exported } from '../../corpus/export';
import { countPairs } from '../../services/corpus/counts';
import { exportPairs, type ExportRequest } from '../../services/corpus/export';
import { library } from '../../storage/library';
import { BlobFile } from '../blobs';
import { threads } from '../threads';

export const api = {
  countPairs: (): Promise<unknown> => countPairs(library),
  async exportPairs(request: ExportRequest, onProgress: OnProgress): Promise<Exported & { file: Blob }> {
    const file = new BlobFile('');
    const exported = await exportPairs(library, request, file.write, onProgress, threads);
    return { ...exported, file: file.close() };
  },
};
