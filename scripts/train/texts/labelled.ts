import { bySide } from '../../../src/model/pair';
import { ALONE, NOT_SPEECH, UNSURE, type Labelled } from '../gold';
import type { GoldCue, GoldText } from './gold';

/** An episode from a backup, as texts without times. */
export function asGoldText({ series, kind, languages, tracks, labels, sizes }: Labelled): GoldText {
  let nextGroup = sizes.length;
  const groupOf = (label: number): number => (label === ALONE ? nextGroup++ : label < 0 ? UNSURE : label);
  const cuesOf = (source: number): GoldCue[] =>
    tracks[source].flatMap(({ text, line, kind }, event) => {
      const label = labels[source][event];
      const unit = line ?? event + 1;
      return label === NOT_SPEECH ? [] : { source, event, kind, text, line: unit, unit, group: groupOf(label) };
    });
  return { series, kind, languages, tracks: bySide(cuesOf) };
}
