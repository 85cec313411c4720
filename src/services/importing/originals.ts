// A translation often comes long after its episode, and by itself. The library still has the original's file.
import type { ImportFile, ImportPlan } from '../../importing';
import { seriesKey } from '../../importing/names';
import { parseEpisodeName } from '../../importing/pairing/titles';
import type { EncodedFile } from '../../model/input';
import type { Library } from '../library';
import { listEpisodes } from '../library/listings';

const keyOf = (series: string, { season = 1, episode }: { season?: number; episode: string }): string =>
  [seriesKey(series), season, episode].join();

/** The right files of the stored episodes that have the series and number of a left file with no partner. */
export async function storedOriginals(
  library: Library,
  files: readonly ImportFile[],
  { languages, leftovers }: ImportPlan,
): Promise<EncodedFile[]> {
  const wanted = new Set(
    leftovers
      .flatMap(({ why, file }) => (why === 'alone' ? files[file] : []))
      .filter(({ tracks }) => tracks.has(languages[0]))
      .map(({ naming }) => keyOf(naming.series, naming)),
  );
  if (!wanted.size) return [];
  const present = new Set(files.map(({ hash }) => hash));
  const originals: EncodedFile[] = [];
  for (const episode of await listEpisodes(library)) {
    if (episode.damaged || episode.languages.join() !== languages.join()) continue;
    const source = episode.sources.at(-1);
    if (!source || present.has(source.hash)) continue;
    if (!wanted.has(keyOf(episode.series, parseEpisodeName(episode.name)))) continue;
    present.add(source.hash);
    const stored = await library.files.get(source.hash);
    const { name: path, encoding, origin } = source;
    if (stored) originals.push({ path, encoding, origin, blob: new Blob([stored.bytes]) });
  }
  return originals;
}
