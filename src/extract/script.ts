// Which lines of a track are in its language's second script. The converter would damage those that are not.
import { groupsOf, shareOf } from '../base/collections';
import type { Language } from '../languages';
import { KANA } from '../languages/han';

/** A style with this much evidence has its own script, as a borrowed song may. */
const STYLE_EVIDENCE = 5;
/** A line needs this much to go against its track: one character may be a name's, or quoted. */
const LINE_EVIDENCE = 2;
const OFTEN = 0.05;

type Script = NonNullable<Language['otherScript']>;

const isSlip = (text: string, { evidence }: Script): boolean =>
  !KANA.test(text) && evidence([...new Set(text)].join('')) >= LINE_EVIDENCE;

interface Line {
  readonly text: string;
  readonly style?: unknown;
}

/** The lines' texts in the usual script, and whether the track as a whole was in the other. */
export function inUsualScript(
  lines: readonly Line[],
  { otherScript }: Language,
): { texts: string[]; converted: boolean } {
  const texts = lines.map(({ text }) => text);
  if (!otherScript) return { texts, converted: false };
  const { convert } = otherScript;
  const evidence = texts.map(otherScript.evidence);
  const sumOf = (indices: readonly number[]): number => indices.reduce((sum, at) => sum + evidence[at], 0);
  const converted = sumOf([...texts.keys()]) > 0;

  for (const own of groupsOf(texts.keys(), (at) => lines[at].style)) {
    const total = sumOf(own);
    if (Math.abs(total) >= STYLE_EVIDENCE ? total > 0 : converted) {
      for (const at of own) texts[at] = convert(texts[at]);
      continue;
    }
    // A recogniser slips into the other script for a passage, and sometimes for half a line.
    const slips = own.map((at) => evidence[at] >= LINE_EVIDENCE && isSlip(texts[at], otherScript));
    if (!slips.includes(true)) continue;
    const slipsOften = shareOf(slips, Boolean) >= OFTEN;
    for (const [place, at] of own.entries()) {
      if (KANA.test(texts[at])) continue;
      const isBeside = slips[place - 1] || slips[place + 1];
      const isInside = slips[place - 1] && slips[place + 1];
      if (slips[place] || (evidence[at] > 0 && isBeside) || (evidence[at] === 0 && isInside))
        texts[at] = convert(texts[at]);
      else if (isBeside || slipsOften) texts[at] = convertStrays(texts[at], otherScript);
    }
  }
  return { texts, converted };
}

/** Converts only the characters that the usual script lacks. */
function convertStrays(text: string, { evidence, convert }: Script): string {
  return Array.from(text, (character) => (evidence(character) > 0 ? convert(character) : character)).join('');
}
