import { ImportBatch, planImport } from '..';
import { madeUpLines, srtOf } from '../../../scripts/samples/subtitles';
import { fileOf } from '../testing';

export const LONG = [1, 2, 3, 4].map((seed) => madeUpLines(seed, 150));
export const zh = (path, episode, length?) => fileOf(path, srtOf(LONG[episode - 1][0].slice(0, length)));
export const ja = (path, episode, length?) => fileOf(path, srtOf(LONG[episode - 1][1].slice(0, length)));
export const both = (path, episode) => {
  const [chinese, japanese] = LONG[episode - 1];
  return fileOf(path, srtOf(chinese.map((line, at) => ({ ...line, text: `${line.text}\n${japanese[at].text}` }))));
};

/** Keeps a translation's words in their order, but no three letters in a row. */
export const retold = (path, episode) =>
  fileOf(path, srtOf(LONG[episode - 1][0].map((line) => ({ ...line, text: line.text.replace(/../g, '$&呢') }))));
export const revised = (path, episode) =>
  fileOf(path, srtOf(LONG[episode - 1][0].map((line, at) => ({ ...line, text: line.text + (at % 2 ? '呢' : '') }))));

export async function planned(files, options?) {
  const batch = new ImportBatch();
  await batch.add(files);
  const { episodes, leftovers, languages } = await planImport(batch, options);
  const pathOf = (id) => batch.files[id].path;
  return {
    languages,
    pairs: episodes.map((episode) => [...new Set(episode.files)].map(pathOf).join(' + ')),
    titles: episodes.map(({ series, name }) => `${series}/${name}`),
    left: Object.fromEntries(leftovers.map(({ file, why }) => [pathOf(file), why])),
    refused: batch.refused.map(({ path }) => path),
  };
}
