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

/** Of the lowest `most` hashes of each. */
function sharedShare(a: Fingerprint, b: Fingerprint, most = Infinity): number {
  const [inA, inB] = [Math.min(a.length, most), Math.min(b.length, most)];
  let shared = 0;
  for (let i = 0, j = 0; i < inA && j < inB;) {
    if (a[i] === b[j]) shared++;
    if (a[i] <= b[j]) i++;
    else j++;
  }
  return shared / Math.max(inA, inB);
}

/** A recap or a series of drills repeats much of another episode, so under another number a copy has every line. */
export const areCopies = ([a, b]: Pair<Fingerprint>, [mine, theirs]: Pair<string>): boolean =>
  sharedShare(a, b) >= (mine && theirs && mine !== theirs ? 1 : COPY_SHARE);

/** The lowest hashes are a random sample of the lines, and a copy shares far more of them than this. */
const SAMPLE = { size: 32, leastShare: 0.2 };

const mayBeCopies = (a: Fingerprint, b: Fingerprint): boolean => sharedShare(a, b, SAMPLE.size) >= SAMPLE.leastShare;

/** A line that this many different files have, such as "Yes", leads to no copy. */
const COMMON_LINE = 40;

interface Original {
  readonly file: ImportFile;
  readonly print: Fingerprint;
}

/** For each file in the language, the first of `files` that says the same. */
export function originalsOf(files: readonly ImportFile[], language: string): Map<ImportFile, ImportFile> {
  const originals = new Map<ImportFile, ImportFile>();
  const byProbe = new Map<number, Original[]>();

  for (const file of files.filter(({ tracks }) => tracks.has(language))) {
    const print = file.tracks.get(language)!.fingerprint;
    const probes = [...print.subarray(0, PROBES)];
    const isOriginal = (other: Original) =>
      mayBeCopies(print, other.print) &&
      areCopies([print, other.print], [file.naming.episode, other.file.naming.episode]);
    let original: ImportFile | undefined;
    for (const probe of probes) original ??= byProbe.get(probe)?.slice(0, COMMON_LINE).find(isOriginal)?.file;
    originals.set(file, original ?? file);
    if (!original) for (const probe of probes) addTo(byProbe, probe, { file, print });
  }
  return originals;
}
