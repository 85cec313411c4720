// What an import knows of a file, apart from its cues. It is small and plain, so that 20,000 of them fit in memory.
import type { Extraction } from '../extract';
import type { InputFile } from '../model/input';
import type { Pair } from '../model/pair';
import type { Naming } from './names';

/** The hashes of a track's distinct lines, in ascending order. */
export type Fingerprint = Uint32Array;

/** A file's dialogue in one language. */
export interface TrackFacts {
  readonly dialogue: number;
  readonly converted: boolean;
  /** It names its speakers, as closed captions do. */
  readonly isCaptions: boolean;
  /** From its first cue to its last, in milliseconds; 0 for a text. */
  readonly duration: number;
  readonly fingerprint: Fingerprint;
  /** Its first words, which name an episode that nothing else does. */
  readonly opening: string;
}

export interface FileFacts extends Pick<Extraction, 'format' | 'encoding' | 'garbled' | 'unreadable'> {
  readonly hash: string;
  readonly naming: Naming;
  readonly timed: boolean;
  /** By language, the main one first. Songs and stray lines in another language make no track. */
  readonly tracks: ReadonlyMap<string, TrackFacts>;
}

export interface ImportFile extends InputFile, FileFacts {
  /** Its place in the batch. */
  readonly id: number;
  /** A person chose its encoding. */
  readonly isRedecoded?: boolean;
}

/** Each column's file. A bilingual file is both. */
export type FilePair = Pair<ImportFile>;

export const bytesOf = async (blob: Blob): Promise<Uint8Array<ArrayBuffer>> => new Uint8Array(await blob.arrayBuffer());

export const folderOf = ({ path }: InputFile): string => path.slice(0, path.lastIndexOf('/') + 1);

/** An order for pairs that does not depend on which thread was quicker. */
export const byIds = (a: FilePair, b: FilePair): number => a[0].id - b[0].id || a[1].id - b[1].id;
