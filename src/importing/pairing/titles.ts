import type { Surveyed } from '../heap';
import { fileNameOf, seriesKey } from '../names';

interface Title {
  readonly series: string;
  readonly name: string;
}

function titleOf(files: readonly Surveyed[]): Title {
  const namings = files.map(({ naming }) => naming);
  const numbered = namings.find(({ episode }) => episode);
  const named = [numbered, ...namings].find((naming) => naming?.series);
  const season = namings.find((naming) => naming.season !== undefined)?.season ?? 1;
  const own = named?.series ?? fileNameOf(files[0].path);
  if (!numbered) return { series: own, name: own };
  return { series: named?.series ?? '', name: season === 1 ? numbered.episode : `S${season}E${numbered.episode}` };
}

/** A series and a name for each episode's files. A series takes one spelling, and no two episodes one name. */
export function titlesOf(episodes: readonly (readonly Surveyed[])[]): Title[] {
  const spellings = new Map<string, string>();
  const uses = new Map<string, number>();
  const titles = episodes.map(titleOf);
  // Files that have numbers and no title, such as `01.ass`, make one series, called after the first and the last.
  const untitled = episodes.filter((_, at) => !titles[at].series).map(([{ path }]) => fileNameOf(path));
  const range = [...new Set([untitled[0], untitled.at(-1)])].join(' – ');
  return titles.map(({ series: title, name }) => {
    const series = title || range;
    const key = seriesKey(series);
    if (!spellings.has(key)) spellings.set(key, series);
    const use = (uses.get(`${key} ${name}`) ?? 0) + 1;
    uses.set(`${key} ${name}`, use);
    return { series: spellings.get(key)!, name: use > 1 ? `${name} (${use})` : name };
  });
}
