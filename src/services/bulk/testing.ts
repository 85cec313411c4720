import { batchOf, bookmarkOf } from '../../corpus/batch';
import { statusOf } from '../../model/row';
import { episodeOf } from '../../model/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { addEpisode, readEpisode } from '../library/episodes';

/** A library of episodes given as their lines by id. An id's first letter is its series. */
export async function libraryOf(episodes, adjust = () => {}, library = temporaryLibrary()) {
  for (const [id, lines] of Object.entries(episodes)) {
    const sources = ['zh', 'ja'].map((language) => ({ hash: id + language, name: `${language}.srt` }));
    const episode = episodeOf(lines, { id, series: id[0], name: id, sources });
    adjust(episode);
    await addEpisode(library, { episode, files: [] });
  }
  return library;
}

/** A row as a screen lists it. */
export async function listed(library, id, row) {
  const batch = batchOf(await readEpisode(library, id), { unit: 'row', doubtful: true });
  const pair = batch.pairs.find((one) => one.row === row);
  return { bookmark: bookmarkOf(batch, pair), texts: pair.texts };
}

export const statuses = async (library, id) => (await readEpisode(library, id)).rows.map(statusOf);

/** Cuts both cues of the first row after so many characters, as the aligner does between two sentences. */
export const cuttingAt = (offset) => (episode) => {
  const [{ cells, state }] = episode.rows;
  const part = (range) => ({ cells: cells.map(([piece]) => [{ ...piece, ...range }]), state });
  episode.rows.splice(0, 1, part({ to: offset }), part({ from: offset }));
};
