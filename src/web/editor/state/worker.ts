// The worker that answers questions about the open episode. A queue keeps it from one episode to the next, so that its
// models are loaded once.
import { connect, type Connection } from '../../../workers/client';
import type { EditorWorker } from '../../../workers/editor.worker';

let worker: Connection<EditorWorker> | undefined;

export const editorWorker = (): Connection<EditorWorker> => (worker ??= connect('editor'));

export function closeEditorWorker(): void {
  worker?.close();
  worker = undefined;
}
