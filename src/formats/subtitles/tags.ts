// ASS override tags, parsed by ass-compiler. It is stricter than players are, so each tag is mended first.
import type { ParsedASSEvent } from 'ass-compiler';
import { parseTag } from 'ass-compiler/src/parser/tag.js';
import { detach } from '../detach';

type ParsedTag = ParsedASSEvent['Text']['parsed'][number]['tags'][number];
/** `ytruby` is YTSubConverter's own tag. */
type Values = Required<ParsedTag> & { ytruby: never };

/** A tag with no value goes back to the style's. */
export type Tag = { [Name in keyof Values]: { readonly name: Name; readonly value?: Values[Name] } }[keyof Values];

/** An animation with the tags inside it, the start of a clip, or another tag that is evidence. */
const TELLING =
  /\\(?:t\((?:[^()]+|\([^()]*\))*\)?|i?clip\([^)]|(?:pos|move|f(?!sp|e)|alpha|[1-4]a|(?:an?|p|k[fo]?|K)\d|1?c(?!lip)|[xy]?(?:bord|shad)|r|ytruby)[^\\]*)/g;
const TIMES = /(?<=^\\t\()[^\\]*/;
/** The parser's time is quadratic in a long argument. */
const LONGEST = 400;
const MOST_REMEMBERED = 5000;

/** Slips that players forgive, each with its repair. */
const MENDS: readonly (readonly [RegExp, string])[] = [
  // Braces and line ends, at which the parser would cut the tag.
  [/[{}\r\n\u2028\u2029]/g, '?'],
  // `\alpha&hFF`, `\cH&FFFFFF`
  [/(\\(?:alpha|\da|\d?c(?!lip)))[&Hh ]+/g, '$1&H'],
  // `\bord .5`, `\fscx+90`
  [/(\\(?:fsc[xy]|fr[xyz]?|fa[xy]|[xy]?bord|[xy]?shad))[ +]*(-?)(?=\.?\d)/g, '$1$20'],
  // `\an8 a note`, `\fs 20)`
  [/^(\\(?!fn|r|c|alpha)[a-zK]+) *([+-]?\d+\.?\d*).*/, '$1$2'],
  // `\pos(1,2) a note`
  [/^(\\(?!t)[a-z]+\([^)]*\)).+/, '$1'],
];

function mend(written: string): string {
  const tag = MENDS.reduce((text, [slip, repair]) => text.replace(slip, repair), written.slice(0, LONGEST));
  return tag + ')'.repeat(Math.max(0, tag.split('(').length - tag.split(')').length));
}

/** The parser gives an object with one key, or with none. */
function named(parsed: ParsedTag): Tag | undefined {
  const name = Object.keys(parsed)[0] as keyof ParsedTag | undefined;
  return name && ({ name, value: parsed[name] } as Tag);
}

const parsedTag = (tag: string): Tag | undefined => named(parseTag(tag.slice(1)));

function readTag(written: string): Tag | undefined {
  if (written.startsWith('\\ytruby')) return { name: 'ytruby', value: undefined };
  const tag = mend(written);
  const parsed = parsedTag(tag);
  if (parsed) return parsed;
  // The parser knows most tags only by a value.
  const name = parsedTag(`${tag.trimEnd()}0`)?.name;
  return name && named({ [name]: undefined });
}

/** Most tags come again and again, even where no two blocks are the same. */
const remembered = new Map<string, Tag | undefined>();

/** A moving sign has new ones in every frame, and the parser tries 40 other names first. */
const SOUND_PLACE = /^\\(?:pos|move)\([\d., -]{1,100}\)$/;

function placeOf(written: string): Tag {
  const name = written[1] === 'p' ? 'pos' : 'move';
  const numbers = written.slice(name.length + 2, -1).split(',');
  return { name, value: numbers.map(Number) } as Tag;
}

function tagOf(written: string): Tag | undefined {
  if (SOUND_PLACE.test(written)) return placeOf(written);
  let tag = remembered.get(written);
  if (tag || remembered.has(written)) return tag;
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  const own = detach(written);
  remembered.set(own, (tag = readTag(own)));
  return tag;
}

/** The parser gets one tag at a time: given a whole block, it drops all that follows an unclosed bracket. */
export function tagsOf(block: string): Tag[] {
  const tags: Tag[] = [];
  for (const written of block.match(TELLING) ?? []) {
    // An animation's times are no evidence, and would make each one new.
    const tag = tagOf(written[1] === 't' ? written.replace(TIMES, '') : written);
    if (tag) tags.push(tag);
  }
  return tags;
}

/** The tags that an animation moves towards. */
export const targetsOf = (animation: Values['t']): Tag[] => animation.tags.flatMap((tag) => named(tag) ?? []);
