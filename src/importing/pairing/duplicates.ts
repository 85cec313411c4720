// Copies are told by their lines, so that another script, format, encoding or timing makes no difference.
import { addTo } from '../../base/collections';
import { fnv } from '../../base/hash';
import { matchKey } from '../../languages/pairs';
import type { Cue } from '../../model/cue';
import type { Pair } from '../../model/pair';
import type { Fingerprint, ImportFile } from '../file';

/** A group's simplified and traditional releases share some 90% of their lines; two translations under 30%. */
const COPY_SHARE = 0.6;
/** A copy is all but sure to share one of this many lowest hashes. */
const PROBES = 12;

export function fingerprintOf(cues: readonly Cue[], language: string): Fingerprint {
  const dialogue = cues.filter(({ kind }) => kind === 'dialogue');
  const keys = (dialogue.length ? dialogue : cues).map(({ text }) => matchKey(text, language));
  return Uint32Array.from(new Set(keys.map((key) => fnv(key.replace(/[\s\p{P}]/gu, ''))))).sort();
}

function sharedShare(a: Fingerprint, b: Fingerprint): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] === b[j]) shared++;
    if (a[i] <= b[j]) i++;
    else j++;
  }
  return shared / Math.max(a.length, b.length);
}

/** A recap or a series of drills repeats much of another episode, so under another number a copy has every line. */
export const areCopies = ([a, b]: Pair<Fingerprint>, [mine, theirs]: Pair<string>): boolean =>
  sharedShare(a, b) >= (mine && theirs && mine !== theirs ? 1 : COPY_SHARE);

/** A line that this many different files have, such as "Yes", leads to no copy. */
const COMMON_LINE = 40;

/** For each file in the language, the first of `files` that says the same. */
export function originalsOf(files: readonly ImportFile[], language: string): Map<ImportFile, ImportFile> {
  const originals = new Map<ImportFile, ImportFile>();
  const byProbe = new Map<number, ImportFile[]>();
  const printOf = (file: ImportFile) => file.tracks.get(language)!.fingerprint;

  for (const file of files.filter(({ tracks }) => tracks.has(language))) {
    const probes = [...printOf(file).subarray(0, PROBES)];
    const candidates = new Set(probes.flatMap((probe) => byProbe.get(probe)?.slice(0, COMMON_LINE) ?? []));
    const original = [...candidates].find((other) =>
      areCopies([printOf(file), printOf(other)], [file.naming.episode, other.naming.episode]),
    );
    originals.set(file, original ?? file);
    if (!original) for (const probe of probes) addTo(byProbe, probe, file);
  }
  return originals;
}
