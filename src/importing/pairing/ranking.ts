// The order in which a person is offered partners for a file.
import { otherSide, type Side } from '../../model/pair';
import { folderOf, type ImportFile } from '../file';
import { naturalOrder, seriesKey } from '../names';
import { isCopy } from '../outline';
import type { ImportPlan } from '../plan';
import type { PairingEvidence } from './evidence';
import { areNamesakes } from './matching';

/** The files in the language that `file`, on `side`, needs: first by content, then by how much of its name they share. */
export async function rankPartners(
  file: ImportFile,
  side: Side,
  files: readonly ImportFile[],
  { languages, leftovers }: ImportPlan,
  evidence: PairingEvidence,
): Promise<{ file: ImportFile; isLikely: boolean }[]> {
  const offered = files.filter(({ tracks }) => tracks.has(languages[otherSide(side)]));
  const originals = new Map(leftovers.filter(isCopy).map((copy) => [copy.file, copy.other]));
  const distinct = offered.filter(({ id }) => !originals.has(id));
  const alike = (await evidence.likelyPartners(file, side, distinct)).map(({ id }) => id);
  const [series, folder] = [seriesKey(file.naming.series), folderOf(file)];

  const ranked = offered.map((other) => {
    // A copy is as likely as its original.
    const place = alike.indexOf(originals.get(other.id) ?? other.id);
    const agreements = [
      seriesKey(other.naming.series) === series,
      folderOf(other) === folder,
      other.naming.episode === file.naming.episode,
    ];
    const isLikely = place >= 0 || areNamesakes([file, other]);
    return {
      file: other,
      isLikely,
      place: place < 0 ? alike.length : place,
      agreed: agreements.filter(Boolean).length,
    };
  });
  return ranked.sort(
    (a, b) =>
      a.place - b.place ||
      Number(b.isLikely) - Number(a.isLikely) ||
      b.agreed - a.agreed ||
      naturalOrder(a.file.path, b.file.path),
  );
}
