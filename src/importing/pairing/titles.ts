import { commonest, groupsOf } from '../../base/collections';
import type { Surveyed } from '../batch';
import { fileNameOf, seriesKey } from '../names';

type Files = readonly Surveyed[];

interface Title {
  /** Empty where files have a number and no title. */
  series: string;
  readonly name: string;
}

function titleOf(files: Files): Title {
  const namings = files.map(({ naming }) => naming);
  const numbered = namings.find(({ episode }) => episode);
  const series = [numbered, ...namings].find((naming) => naming?.series)?.series ?? '';
  const season = namings.find((naming) => naming.season !== undefined)?.season ?? 1;
  if (numbered) return { series, name: season === 1 ? numbered.episode : `S${season}E${numbered.episode}` };
  if (series) return { series, name: series };
  const [{ opening }] = files[0].voices.values();
  return { series: [...new Set(files.map(({ path }) => fileNameOf(path)))].join(' + '), name: `${opening}…` };
}

/** Episodes that the right column's files put in one series take one title, unless their numbers then clash. */
function unify(titles: readonly Title[], episodes: readonly Files[]): void {
  const numbered = [...titles.keys()].filter((at) => episodes[at][1].naming.episode && episodes[at][1].naming.series);
  for (const places of groupsOf(numbered, (at) => seriesKey(episodes[at][1].naming.series))) {
    const own = places.map((at) => titles[at]);
    if (new Set(own.map(({ name }) => name)).size < own.length) continue;
    const series = commonest(own.map((title) => title.series))!;
    for (const title of own) title.series = series;
  }
}

/** A series and a name for each episode's two files. A series takes one spelling, and no two episodes one name. */
export function titlesOf(episodes: readonly Files[]): Title[] {
  const titles = episodes.map(titleOf);
  unify(titles, episodes);
  // Files such as `01.ass` make one series, called after the first and the last of them.
  const untitled = episodes.filter((_, at) => !titles[at].series).map(([{ path }]) => fileNameOf(path));
  const range = [...new Set([untitled[0], untitled.at(-1)])].join(' – ');

  const spellings = new Map<string, string>();
  const uses = new Map<string, number>();
  return titles.map(({ series, name }) => {
    const key = seriesKey(series || range);
    if (!spellings.has(key)) spellings.set(key, series || range);
    const use = (uses.get(`${key} ${name}`) ?? 0) + 1;
    uses.set(`${key} ${name}`, use);
    return { series: spellings.get(key)!, name: use > 1 ? `${name} (${use})` : name };
  });
}
