import { runAndOpen } from '../import/navigation';
import { receive } from '../import/state/batch';
import { droppedFiles } from '../kit/dropped';
import { attachMedia } from './state/media';

/** Browsers know no type for some containers. */
const isMedia = ({ type, name }: File): boolean =>
  /^(video|audio)\//.test(type) || /\.(mkv|mka|m2ts|flv|rmvb)$/i.test(name);

/** A video dropped on the editor is for playing. Anything else is imported, as on the first screen. */
export async function takeDrop(transfer: DataTransfer): Promise<void> {
  const { files } = transfer;
  if (files.length === 1 && isMedia(files[0])) return attachMedia(files[0]);
  location.hash = '#/';
  await runAndOpen(receive(droppedFiles(transfer)));
}
