// What a translator or a timer wrote for the viewer or the team, and nobody says.
import { groupsOf, shareOf } from '../../base/collections';
import { languageOf } from '../../languages';
import { isPlaced, type Draft } from '../draft';
import { glosses } from './glosses';

/** `=====OP=====`. */
export const isDivider = ({ text }: Draft): boolean => /^([-=＝*#_])\1{3,}.*\1{2,}$/.test(text);

const DEFINITION = /^([^:：，。！？]{1,16})[:：](?!\d\d)[^]{4}/;
/** A name that heads this many lines is a speaker's, and no term. */
const SPEAKER_LINES = 3;

const isHigh = (draft: Draft): boolean => (isPlaced(draft) ? draft.look.y! < 0.3 : draft.look.row === 'top');

/** Lines that say that they are notes, glosses, and definitions at the top of the screen. */
export function translatorsNotes(drafts: readonly Draft[]): Draft[] {
  const marked = [...drafts.filter(({ language, text }) => languageOf(language).note?.test(text)), ...glosses(drafts)];
  const definitions = drafts.filter((draft) => draft.language === 'zh' && isHigh(draft) && DEFINITION.test(draft.text));
  if (!definitions.length || shareOf(drafts, isHigh) > 0.5) return marked;
  const byTerm = groupsOf(definitions, ({ text }) => DEFINITION.exec(text)![1]);
  return [...marked, ...byTerm.filter((own) => own.length < SPEAKER_LINES).flat()];
}
