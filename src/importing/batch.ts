// The files of one import. Each is read once for a small survey; cues are kept only while there is room, and read
// again when they are wanted, so that a thousand files cost no more memory than a hundred.
import type { Verdict } from '../align';
import type { Profile } from '../align/documents';
import type { Setting } from '../align/prose/stats';
import { causeOf } from '../base/errors';
import { digest } from '../base/hash';
import type { OnProgress } from '../base/progress';
import { extract, type Extraction, type Track } from '../extract';
import { unpack, type OtherFile, type Refusal } from '../formats/containers';
import { checkSize } from '../formats/limits';
import { loadMeaning } from '../meaning';
import type { InputFile } from '../model/input';
import type { Pair } from '../model/pair';
import { namingOf, type Naming } from './names';
import { fingerprintOf, type Fingerprint } from './pairing/duplicates';

const MAX_KEPT_EVENTS = 150_000;

/** A file's dialogue in one language. */
export interface LanguageTrack {
  readonly dialogue: number;
  readonly converted: boolean;
  /** From its first cue to its last, in milliseconds; 0 for a text. */
  readonly duration: number;
  readonly fingerprint: Fingerprint;
  /** Its first words, which name an episode that nothing else does. */
  readonly opening: string;
}

export interface Surveyed extends InputFile, Pick<Extraction, 'format' | 'encoding' | 'garbled' | 'unreadable'> {
  /** Its place in the heap. */
  readonly id: number;
  readonly hash: string;
  readonly naming: Naming;
  readonly timed: boolean;
  /** By language, the main one first. Songs and stray lines in another language are no voice. */
  readonly voices: ReadonlyMap<string, LanguageTrack>;
}

/** Against the main language's dialogue. Bilingual files come near 1; the songs of a fansub stay under 0.2. */
const VOICE_SHARE = 0.35;

function voicesOf(tracks: readonly Track[]): Map<string, LanguageTrack> {
  // A file of songs alone is worth aligning too.
  const weight = (track: Track) => (tracks[0].dialogue ? track.dialogue : track.cues.length);
  const voiced = tracks.filter((track) => weight(track) >= VOICE_SHARE * weight(tracks[0]));
  return new Map(
    voiced.map(({ language, cues, dialogue, converted }) => {
      const duration = (cues.at(-1)?.time?.end ?? 0) - (cues[0].time?.start ?? 0);
      const opening = /^.{1,20}/u.exec((cues.find(({ text }) => text.length > 5) ?? cues[0]).text)![0];
      return [language, { dialogue, converted, duration, opening, fingerprint: fingerprintOf(cues, language) }];
    }),
  );
}

export const bytesOf = async (blob: Blob): Promise<Uint8Array<ArrayBuffer>> => new Uint8Array(await blob.arrayBuffer());

/** What an episode needs of an extraction. */
export type Content = Pick<Extraction, 'tracks' | 'asideCounts'>;

const eventsIn = ({ tracks }: Content): number => tracks.reduce((total, { cues }) => total + cues.length, 0);

/** All that is known of the files but their cues. It is plain data, so that one job can hand it to the next. */
export interface Survey {
  readonly files: Surveyed[];
  readonly refused: Refusal[];
  readonly others: OtherFile[];
  /** What content has said of couples so far. */
  readonly verdicts: Map<string, Verdict>;
  readonly profiles: Map<string, Profile>;
}

export class ImportBatch {
  /** In the order of their last use. */
  private readonly kept = new Map<number, Content>();
  private keptEvents = 0;
  private known?: Setting['known'];

  constructor(
    readonly survey: Survey = { files: [], refused: [], others: [], verdicts: new Map(), profiles: new Map() },
    private readonly translations?: (languages: Pair<string>) => Promise<Setting['known']>,
  ) {}

  get files(): Surveyed[] {
    return this.survey.files;
  }

  /** Opens containers and surveys what is inside. A file that cannot be read joins `refused`, and costs no other. */
  async add(inputs: readonly InputFile[], onProgress: OnProgress = () => {}): Promise<void> {
    for (const [index, input] of inputs.entries()) {
      onProgress(index, inputs.length);
      for await (const file of unpack(input, (done, total) => onProgress(index + done / total, inputs.length))) {
        if ('cause' in file) this.survey.refused.push(file);
        else if ('kind' in file) this.survey.others.push(file);
        else {
          await this.read(file, this.files.length).catch((error) =>
            this.survey.refused.push({ path: file.path, cause: causeOf(error) }),
          );
        }
      }
    }
  }

  /** The user's own word translations help where there are no times. A heap serves one pair of languages. */
  async settingFor(languages: Pair<string>, files: readonly Surveyed[]): Promise<Setting> {
    await loadMeaning(languages);
    if (files.every(({ timed }) => timed)) return { languages };
    return { languages, known: (this.known ??= await this.translations?.(languages)) };
  }

  redecode(id: number, encoding: string): Promise<void> {
    return this.read(this.files[id], id, encoding);
  }

  async contentOf({ id, path, blob, encoding }: Surveyed): Promise<Content> {
    return this.keep(id, this.kept.get(id) ?? extract(path, await bytesOf(blob), { encoding }));
  }

  private async read({ path, blob }: InputFile, id: number, chosen?: string): Promise<void> {
    checkSize(blob.size);
    const bytes = await bytesOf(blob);
    const extraction = extract(path, bytes, { encoding: chosen });
    const { format, encoding, garbled, unreadable, tracks } = extraction;
    const timed = tracks.some(({ cues }) => cues[0].time);
    const found = {
      format,
      encoding,
      garbled,
      unreadable,
      timed,
      naming: namingOf(path),
      voices: voicesOf(garbled ? [] : tracks),
    };
    this.files[id] = { id, path, blob, hash: await digest(bytes), ...found };
    this.keep(id, extraction);
  }

  private keep(id: number, { tracks, asideCounts }: Content): Content {
    const content = { tracks, asideCounts };
    this.forget(id);
    // Two files always stay, however long: they may be the pair at hand.
    for (const oldest of this.kept.keys()) {
      if (this.keptEvents > MAX_KEPT_EVENTS && this.kept.size > 1) this.forget(oldest);
      else break;
    }
    this.kept.set(id, content);
    this.keptEvents += eventsIn(content);
    return content;
  }

  private forget(id: number): void {
    const content = this.kept.get(id);
    if (content) this.keptEvents -= eventsIn(content);
    this.kept.delete(id);
  }
}
