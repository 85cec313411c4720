// Copies are told by their lines, so that another script, format, encoding or timing makes no difference.
import { addTo } from '../../base/collections';
import { fnv } from '../../base/hash';
import { matchKey } from '../../languages/pairs';
import type { Cue } from '../../model/cue';
import type { Pair } from '../../model/pair';

/** The hashes of a track's distinct lines, in ascending order. */
export type Fingerprint = Uint32Array;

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

interface Fingerprinted {
  readonly naming: { readonly episode: string };
  readonly voices: ReadonlyMap<string, { readonly fingerprint: Fingerprint }>;
}

/** For each file that speaks the language, the first of `files` that says the same. */
export function originalsOf<File extends Fingerprinted>(files: readonly File[], language: string): Map<File, File> {
  const originals = new Map<File, File>();
  const byProbe = new Map<number, File[]>();
  const printOf = (file: File) => file.voices.get(language)!.fingerprint;

  for (const file of files.filter(({ voices }) => voices.has(language))) {
    const probes = [...printOf(file).subarray(0, PROBES)];
    const candidates = new Set(probes.flatMap((probe) => byProbe.get(probe) ?? []));
    const original = [...candidates].find((other) =>
      areCopies([printOf(file), printOf(other)], [file.naming.episode, other.naming.episode]),
    );
    originals.set(file, original ?? file);
    if (!original) for (const probe of probes) addTo(byProbe, probe, file);
  }
  return originals;
}
