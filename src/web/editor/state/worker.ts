// The worker that answers questions about the open episode. A queue keeps it from one episode to the next, so that its
// models are loaded once.
import { connect, type Connection, type Workers } from '../../../workers/client';

let worker: Connection<Workers['editor']> | undefined;

export const editorWorker = (): Connection<Workers['editor']> => (worker ??= connect('editor'));

export function closeEditorWorker(): void {
  worker?.close();
  worker = undefined;
}
