// What the words around a gap say. These are networks of the joints' kind, which scripts/train/punctuation.ts fits.
import { logOdds, type JointNetwork } from '../sentences/network';
import { hashFeatures, type JointContext, type Template } from '../sentences/templates';
import type { Clause } from './clauses';

const JAPANESE_GAP: readonly Template[] = [
  { line: 'earlier', from: 'end', take: 'affixes', size: 3, shaped: true },
  { line: 'before', from: 'start', take: 'affixes', size: 3 },
  { line: 'before', from: 'end', take: 'affixes', size: 6 },
  { line: 'before', from: 'end', take: 'affixes', size: 6, shaped: true },
  { line: 'after', from: 'start', take: 'affixes', size: 4 },
  { line: 'after', from: 'start', take: 'affixes', size: 4, shaped: true },
  { line: 'after', from: 'end', take: 'affixes', size: 4, shaped: true },
];

/** Each network answers one question: whether a sentence that ends here asks, whether one ends, or whether it pauses. */
export const WORDING = {
  jaAsks: [
    { line: 'earlier', from: 'end', take: 'bigrams', size: 10 },
    { line: 'before', from: 'start', take: 'affixes', size: 4 },
    { line: 'before', from: 'end', take: 'affixes', size: 7 },
    { line: 'before', from: 'end', take: 'affixes', size: 5, shaped: true },
    { line: 'before', from: 'end', take: 'bigrams', size: 16 },
  ],
  jaEnds: JAPANESE_GAP,
  jaPauses: JAPANESE_GAP,
  zhAsks: [
    { line: 'earlier', from: 'end', take: 'affixes', size: 2 },
    { line: 'earlier', from: 'end', take: 'bigrams', size: 10 },
    { line: 'before', from: 'start', take: 'affixes', size: 3 },
    { line: 'before', from: 'end', take: 'affixes', size: 4 },
    { line: 'before', from: 'end', take: 'characters', size: 16 },
    { line: 'before', from: 'end', take: 'bigrams', size: 16 },
  ],
  zhEnds: [
    { line: 'before', from: 'start', take: 'affixes', size: 3 },
    { line: 'before', from: 'end', take: 'affixes', size: 4 },
    { line: 'before', from: 'end', take: 'characters', size: 12 },
    { line: 'after', from: 'start', take: 'affixes', size: 3 },
    { line: 'after', from: 'start', take: 'characters', size: 8 },
    { line: 'after', from: 'end', take: 'affixes', size: 2 },
  ],
} satisfies Record<string, readonly Template[]>;

export type WordingName = keyof typeof WORDING;
export type Wording = Readonly<Record<WordingName, JointNetwork>>;

export const contextAt = (clauses: readonly Clause[], at: number): JointContext => ({
  earlier: clauses[at].earlier,
  before: clauses[at].letters,
  after: clauses[at + 1]?.letters ?? '',
});

const hashes = new Uint16Array(128);

export const oddsOf = (network: JointNetwork, name: WordingName, context: JointContext): number =>
  logOdds(network, hashes, hashFeatures(context, WORDING[name], hashes));
