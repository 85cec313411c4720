// From groups of pieces that people have made, to labels on the cues or sentences that the aligner works with.
import type { Texts } from '../../src/align/aligner';
import { asSentences } from '../../src/align/timed/by-sentence';
import { bothPunctuate } from '../../src/align/timed/sentences';
import { groupBy } from '../../src/base/collections';
import { bySide, SIDES } from '../../src/model/pair';
import type { CuePiece } from '../../src/model/row';
import { wholeCue } from '../../src/model/text';
import { ALONE, JoinedPairs, UNSURE, type Labelled } from './gold';

type About = Pick<Labelled, 'name' | 'series' | 'kind' | 'bilingual'>;

/**
 * A group with pieces of both sides is a pair, and any other has no counterpart. Pairs that share a cue count as one.
 * What is in no group is unsure.
 */
export function labelGroups(about: About, texts: Texts, groups: readonly (readonly CuePiece[])[]): Labelled {
  const isTimed = texts.tracks.every((track) => track[0]?.time);
  const sentences = isTimed && bothPunctuate(texts) ? asSentences(texts) : undefined;
  const byCue = groupBy(
    groups.flatMap((pieces, group) => pieces.map((piece) => ({ ...piece, group }))),
    ({ side, cue }) => `${side} ${cue}`,
  );
  const groupsIn = ({ side, cue, from, to }: CuePiece) =>
    (byCue.get(`${side} ${cue}`) ?? []).filter((other) => other.from < to && other.to > from).map(({ group }) => group);
  const touched = bySide(
    (side) =>
      sentences?.tracks[side].map(({ pieces }) => pieces.flatMap(groupsIn)) ??
      texts.tracks[side].map((_, cue) => groupsIn(wholeCue(texts.tracks, side, cue))),
  );

  const isPair = (group: number) => SIDES.every((side) => groups[group].some((piece) => piece.side === side));
  const pairs = new JoinedPairs(groups.length);
  const paired = touched
    .flat()
    .map((own) => own.filter(isPair))
    .filter(({ length }) => length);
  for (const [first, ...others] of paired) for (const other of others) pairs.join(other, first);
  const members = groupBy(paired, ([first]) => pairs.find(first));
  const numbers = new Map([...members.keys()].map((group, number) => [group, number]));
  function labelOf(own: readonly number[]): number {
    const pair = own.find(isPair);
    if (pair !== undefined) return numbers.get(pairs.find(pair))!;
    return own.length ? ALONE : UNSURE;
  }
  return {
    ...about,
    languages: texts.languages,
    tracks: (sentences ?? texts).tracks,
    bySentence: sentences !== undefined,
    labels: bySide((side) => touched[side].map(labelOf)),
    sizes: [...members.values()].map(({ length }) => length),
  };
}
