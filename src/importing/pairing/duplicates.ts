// Copies are told by their lines, so that another script, format, encoding or timing makes no difference.
import { addTo } from '../../base/collections';
import { FNV_START, fnvStep } from '../../base/hash';
import { unitTest } from '../../base/text';
import { unitFolder } from '../../languages/pairs';
import type { Cue } from '../../model/cue';
import type { Pair } from '../../model/pair';
import type { Fingerprint, ImportFile } from '../file';

/** A group's simplified and traditional releases share some 90% of their lines; two translations under 30%. */
const COPY_SHARE = 0.6;
/** A copy is all but sure to share one of this many lowest hashes. */
const PROBES = 12;

function spokenIn(cues: readonly Cue[]): readonly Cue[] {
  const dialogue = cues.filter(({ kind }) => kind === 'dialogue');
  return dialogue.length ? dialogue : cues;
}

const isIgnored = unitTest(/[\s\p{P}]/u);

/** The text as `matchKey` folds it, without spaces and punctuation. */
function lettersIn(text: string, language: string): number[] {
  const folded = unitFolder(language);
  const letters: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const code = folded(text.charCodeAt(at));
    if (!isIgnored(code)) letters.push(code);
  }
  return letters;
}

const hashOf = (letters: readonly number[]): number => letters.reduce(fnvStep, FNV_START);

const inOrderOnce = (hashes: readonly number[]): Fingerprint =>
  new Uint32Array(hashes).sort().filter((hash, at, all) => at === 0 || hash !== all[at - 1]);

export const fingerprintOf = (cues: readonly Cue[], language: string): Fingerprint =>
  inOrderOnce(spokenIn(cues).map(({ text }) => hashOf(lettersIn(text, language))));

export function countShared(a: Fingerprint, b: Fingerprint): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] === b[j]) shared++;
    if (a[i] <= b[j]) i++;
    else j++;
  }
  return shared;
}

const sharedShare = (a: Fingerprint, b: Fingerprint): number => countShared(a, b) / Math.max(a.length, b.length);

/** A revision keeps over this share of the runs of so many letters, and another translation far fewer. */
const WORDING = { letters: 4, share: 0.5 };

/** Whether two tracks are one translation, however its lines have been cut or touched up. */
export function shareWording(tracks: Pair<readonly Cue[]>, language: string): boolean {
  const [a, b] = tracks.map((cues) => {
    const letters = spokenIn(cues).flatMap(({ text }) => lettersIn(text, language));
    return inOrderOnce(letters.map((_, at) => hashOf(letters.slice(at, at + WORDING.letters))));
  });
  return sharedShare(a, b) >= WORDING.share;
}

/** A recap or a series of drills repeats much of another episode, so under another number a copy has every line. */
export const areCopies = ([a, b]: Pair<Fingerprint>, [mine, theirs]: Pair<string>): boolean =>
  sharedShare(a, b) >= (mine && theirs && mine !== theirs ? 1 : COPY_SHARE);

/** The lowest hashes are a random sample of the lines, and a copy shares far more of them than this. */
const SAMPLE = { size: 32, leastShare: 0.2 };

const mayBeCopies = (a: Fingerprint, b: Fingerprint): boolean =>
  sharedShare(a.subarray(0, SAMPLE.size), b.subarray(0, SAMPLE.size)) >= SAMPLE.leastShare;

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
