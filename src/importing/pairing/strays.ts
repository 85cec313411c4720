import type { ImportFile } from '../file';
import { fileNameOf } from '../names';

const NOTES =
  /read.?me|licen[cs]e|copying|change.?log|credits|fonts?\b|[说說説]明|字[体體]|[声聲]明|必[读讀看]|フォント|お読み/i;

/**
 * Gives a test for the notes that come with a release. Among subtitles, or among other documents, a text that is named
 * like one is no episode. Nor is a text that has lines in both languages, among subtitles: it lists titles or fonts.
 */
export function strayTest(files: readonly ImportFile[]): (file: ImportFile) => boolean {
  const isNamedSo = ({ path }: ImportFile) => NOTES.test(fileNameOf(path));
  const hasSubtitles = files.some(({ timed }) => timed);
  const isAllNotes = files.every(isNamedSo);
  return (file) => {
    if (file.timed) return false;
    const isMixed = file.tracks.size > 1;
    return hasSubtitles ? isMixed || isNamedSo(file) : isNamedSo(file) && (isMixed || !isAllNotes);
  };
}
