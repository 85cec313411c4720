// removed.tsv: the pairs that a build removed, a line each, under a header.
import type { Pair } from '../../model/pair';
import type { Scored } from './records';

const LABELS = 'id\tstep\tscore\treason\tepisode\trow\t';

interface Removal extends Scored {
  readonly id?: string;
  readonly step: string;
  /** From 0. */
  readonly row: number;
  readonly texts: Pair<string>;
}

export const removedHead = (languages: Pair<string>): string => `${LABELS}${languages.join('\t')}\n`;

export const listsRemovedPairs = async (blob: Blob): Promise<boolean> =>
  (await blob.slice(0, LABELS.length).text()) === LABELS;

export const removedLine = ({ id = '', step, score, reason = '', row, texts }: Removal, episode: string): string =>
  `${id}\t${step}\t${score}\t${reason}\t${episode}\t${row + 1}\t${texts[0]}\t${texts[1]}\n`;
