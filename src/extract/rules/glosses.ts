// Subtitlers show a term's other form beside it: over the line in small letters, or after it in brackets. Nobody says it.
import { GLOSS_SIZE } from '../../formats/subtitles/small-kana';
import { languageOf } from '../../languages';
import { isPlaced, tidySpaces, type Draft } from '../draft';
import { DraftsByTime } from '../timeline';

/** The foot of the screen starts at this share of its height. */
const FOOT = 0.8;

const EAST_ASIAN = /[ぁ-ヺ\p{sc=Han}]/u;
const TERM = /^[\p{L}\p{N}]{1,4}$/u;
const IN_ANGLES = /^(?:<[ -;=?-~]+> ?)+$/;

/** A foreign word after its translation. An abbreviation in capitals is often said, and one letter names an item. */
export const BRACKETED_GLOSS =
  /(?<=[ァ-ー\p{sc=Han}][」』”]?) ?[（(](?=[^）)]{0,40}[a-z]{2})[A-Za-z][A-Za-z '’-]+[）)]/gu;

const isForeign = (text: string): boolean => !EAST_ASIAN.test(text) && /\p{L}/u.test(text);

/** The upper row of one event, in another script and smaller than the rest. */
function dropUpperRow(draft: Draft): void {
  const [upper, ...rest] = draft.text.split('\n');
  const isSmall = upper === tidySpaces(draft.look.smallRow!);
  if (isSmall && isForeign(upper) && rest.some((row) => EAST_ASIAN.test(row))) draft.text = rest.join('\n');
}

/** A foreign word that is put over its place in a line, by a position or by invisible padding. */
const isForeignTerm = (draft: Draft): boolean =>
  (isPlaced(draft) || draft.look.hidden === 'partly') && isForeign(draft.text);

/** A second speaker may be as small, but sounds like speech, or has a translation of their own. */
function isOwnTerm(draft: Draft, timeline: DraftsByTime): boolean {
  const { text, look, language } = draft;
  return (
    look.y! > FOOT &&
    TERM.test(text) &&
    !languageOf(language).captions.speech?.test(text) &&
    !timeline.hasTwin(draft, (twin) => twin.language !== language && isPlaced(twin))
  );
}

/** Takes glosses off the lines that hold them, and returns those that are events of their own. */
export function glosses(drafts: readonly Draft[]): Draft[] {
  for (const draft of drafts) if (draft.look.smallRow && !draft.kept) dropUpperRow(draft);
  const timeline = new DraftsByTime(drafts);
  // Over a line that is wholly foreign, the small words are its only translation.
  const standsOverLine = (draft: Draft): boolean =>
    timeline.hasTwin(
      draft,
      (line) =>
        line.language === draft.language &&
        EAST_ASIAN.test(line.text) &&
        !isPlaced(line) &&
        draft.look.size! <= line.look.size! * GLOSS_SIZE,
    );
  return drafts.filter(
    (draft) =>
      (isPlaced(draft) && IN_ANGLES.test(draft.text)) ||
      ((isForeignTerm(draft) || isOwnTerm(draft, timeline)) && standsOverLine(draft)),
  );
}
