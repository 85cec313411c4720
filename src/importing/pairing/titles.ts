// A series and a name for each episode. Its files, their copies and the library each spell a series in their own way,
// and may or may not name the season. Spellings make one series wherever its episodes' numbers then do not clash.
import { addTo, commonest, groupsOf } from '../../base/collections';
import type { Summary } from '../../model/summary';
import { uniqueNames } from '../../model/titles';
import { folderOf, type FilePair, type ImportFile } from '../file';
import { fileNameOf, namingOf, seriesKey, spellingKey } from '../names';

export type StoredTitle = Pick<Summary, 'series' | 'name' | 'sources'>;

export interface EpisodeFiles {
  readonly pair: FilePair;
  /** Files that are left over, and hold the same episode. */
  readonly copies: readonly ImportFile[];
}

interface Title {
  /** Empty where files have a number and no title. */
  series: string;
  season?: number;
  /** Its number, or its name if it has none. */
  readonly episode: string;
}

interface NewTitle extends Title {
  readonly isNumbered: boolean;
  readonly folder: string;
  /** The keys of every title that its files give the series. */
  readonly aliases: readonly string[];
}

interface Series {
  /** Its name in the library, if it is there. */
  readonly name?: string;
  readonly stored: Title[];
  readonly added: NewTitle[];
}

const episodeName = ({ season = 1, episode }: Pick<Title, 'season' | 'episode'>): string =>
  season === 1 ? episode : `S${season}E${episode}`;

export function parseEpisodeName(name: string): Pick<Title, 'season' | 'episode'> {
  const [, season, episode = name] = /^S(\d+)E(.+)$/.exec(name) ?? [];
  return { season: season ? Number(season) : undefined, episode };
}

function titleOf({ pair, copies }: EpisodeFiles): NewTitle {
  const namings = pair.map(({ naming }) => naming);
  const numbered = namings.find(({ episode }) => episode);
  const series = [numbered, ...namings].find((naming) => naming?.series)?.series ?? '';
  const folder = folderOf(pair[0]);
  if (numbered) {
    const season = namings.find((naming) => naming.season !== undefined)?.season;
    const all = [...pair, ...copies].map(({ naming }) => naming);
    const aliases = all.flatMap((naming) => (naming.episode && seriesKey(naming.series)) || []);
    return { series, season, episode: numbered.episode, isNumbered: true, folder, aliases };
  }
  const unnumbered = { isNumbered: false, folder, aliases: [] };
  if (series) return { ...unnumbered, series, episode: series };
  const [{ opening }] = pair[0].tracks.values();
  const names = new Set(pair.map(({ path }) => fileNameOf(path)));
  return { ...unnumbered, series: [...names].join(' + '), episode: `${opening}…` };
}

function clash(a: readonly Title[], b: readonly Title[]): boolean {
  const names = new Set(a.map(episodeName));
  return b.some((title) => names.has(episodeName(title)));
}

/** In one batch, another title for another season is left as it is: `K-ON!` stays beside `K-ON!!`. */
function fits({ name, stored, added }: Series, titles: readonly Title[]): boolean {
  const held = [...stored, ...added];
  const isNewSeason = !name && !held.some(({ season = 1 }) => season === (titles[0].season ?? 1));
  const compared = (own: readonly Title[]) => (isNewSeason ? own.map((title) => ({ ...title, season: 1 })) : own);
  return !clash(compared(held), compared(titles));
}

/** This many of a stored series' episodes show what its files call it, in case someone has renamed it. */
const SAMPLE = 3;

function storedAliases(episodes: readonly StoredTitle[]): string[] {
  const sample = [...episodes.slice(0, SAMPLE - 1), episodes.at(-1)!];
  const namings = sample.flatMap(({ sources }) => sources.map(({ name }) => namingOf(name)));
  return [episodes[0].series, ...namings.flatMap(({ series, episode }) => (episode ? series : []))].map(seriesKey);
}

function gatherSeries(titles: readonly NewTitle[], library: readonly StoredTitle[], hashes: Set<string>): Series[] {
  const all: Series[] = [];
  const bySpelling = new Map<string, Series>();
  const byAlias = new Map<string, Series[]>();
  for (const episodes of groupsOf(library, ({ series }) => series)) {
    // An episode that is being imported again does not clash with itself.
    const others = episodes.filter(({ sources }) => !sources.some(({ hash }) => hashes.has(hash)));
    const name = episodes[0].series;
    const series = { name, stored: others.map((own) => ({ series: name, ...parseEpisodeName(own.name) })), added: [] };
    all.push(series);
    if (!bySpelling.has(spellingKey(name))) bySpelling.set(spellingKey(name), series);
    for (const alias of new Set(storedAliases(episodes))) addTo(byAlias, alias, series);
  }

  for (const own of groupsOf(titles, ({ series }) => spellingKey(series))) {
    const aliases = new Set(own.flatMap((title) => title.aliases));
    const related = new Set([...aliases].flatMap((alias) => byAlias.get(alias) ?? []));
    let series = bySpelling.get(spellingKey(own[0].series)) ?? [...related].find((other) => fits(other, own));
    if (!series) all.push((series = { stored: [], added: [] }));
    for (const title of own) series.added.push(title);
    for (const alias of aliases) addTo(byAlias, alias, series);
  }
  return all.filter(({ added }) => added.length);
}

const isCounted = ({ episode }: Title): boolean => /^[\d.]+$/.test(episode);

/** Episodes that name no season take the one that the others name, if they fill its gaps. */
function shareSeason(added: readonly Title[], stored: readonly Title[]): void {
  const all = [...stored, ...added].filter(isCounted);
  const [named, unnamed] = [all.filter(({ season }) => season), all.filter(({ season }) => !season)];
  const [season, another] = new Set(named.map((title) => title.season));
  const filling = unnamed.map((title) => ({ ...title, season }));
  if (!season || another || clash(named, filling)) return;
  const storedUnnamed = stored.filter((title) => isCounted(title) && !title.season);
  if (!storedUnnamed.length) {
    for (const title of added.filter(isCounted)) title.season = season;
  } else if (!stored.some((title) => title.season)) {
    // The library's names stand, so new episodes that come before its last do without their season too.
    const last = Math.max(...storedUnnamed.map(({ episode }) => Number(episode)));
    if (named.some(({ episode }) => Number(episode) < last)) for (const title of named) title.season = undefined;
  }
}

export function chooseTitles(
  episodes: readonly EpisodeFiles[],
  library: readonly StoredTitle[],
): { series: string; name: string }[] {
  const titles = episodes.map(titleOf);
  const hashes = new Set(episodes.flatMap(({ pair, copies }) => [...pair, ...copies].map(({ hash }) => hash)));
  const paths = new Map(titles.map((title, at) => [title, fileNameOf(episodes[at].pair[0].path)]));
  for (const { name, stored, added } of gatherSeries(titles, library, hashes)) {
    // Files such as `01.ass` make one series, called after the first and the last of them.
    const range = [...new Set([added[0], added.at(-1)!].map((title) => paths.get(title)))].join(' – ');
    const series = name ?? commonest(added.flatMap((title) => title.series || [])) ?? range;
    for (const title of added) title.series = series;
    const numbered = added.filter(({ isNumbered }) => isNumbered);
    if (!stored.length) for (const together of groupsOf(numbered, ({ folder }) => folder)) shareSeason(together, []);
    shareSeason(numbered, stored);
  }
  const unique = uniqueNames();
  return titles.map((title) => ({
    series: title.series,
    name: unique({ series: title.series, name: episodeName(title) }),
  }));
}
