// A style of ASS or SSA, as far as it says whether, where and how large text is shown.
import type { Look } from './event';

export interface Style {
  fontSize: number;
  scaleX: number;
  scaleY: number;
  row?: Look['row'];
  /** Which of the four colours are fully transparent, as bits. */
  transparent: number;
  hasBorder: boolean;
  hasShadow: boolean;
}

export interface Resolution {
  width: number;
  height: number;
}

/** The bits of the first, third and fourth colours. The second is only for syllables that are not yet sung. */
export const [FILL, BORDER, SHADOW] = [1, 4, 8];
export const ALL_COLOURS = 15;

export const PLAIN: Readonly<Style> = {
  fontSize: 20,
  scaleX: 100,
  scaleY: 100,
  row: undefined,
  transparent: 0,
  hasBorder: true,
  hasShadow: true,
};
/** What a renderer assumes when a file names no resolution. */
export const DEFAULT_SCREEN: Readonly<Resolution> = { width: 384, height: 288 };

/** ASS numbers its alignments as a keypad does. SSA adds 4 for the top and 8 for the middle. */
export const rowOf = (alignment: number): Look['row'] => (alignment > 6 ? 'top' : alignment > 3 ? 'middle' : undefined);
export const rowOfSsa = (alignment: number): Look['row'] =>
  alignment > 8 ? 'middle' : alignment > 4 ? 'top' : undefined;

/** As in libass, text with a transparent fill still shows by its border or its shadow. */
export const isVisible = ({ transparent, hasBorder, hasShadow, scaleX, scaleY }: Style): boolean =>
  scaleX > 0 &&
  scaleY > 0 &&
  (!(transparent & FILL) || (hasBorder && !(transparent & BORDER)) || (hasShadow && !(transparent & SHADOW)));

export function readStyle(values: readonly string[], fields: readonly string[]): Style {
  const value = (field: string): string => values[fields.indexOf(field)];
  const number = (field: string): number => Number(value(field));
  const bitIfClear = (field: string, bit: number): number => (/&Hff[\da-f]{6}/i.test(value(field)) ? bit : 0);
  // SSA has no scale.
  const isSsa = !fields.includes('scaley');
  return {
    fontSize: number('fontsize') || PLAIN.fontSize,
    scaleX: PLAIN.scaleX,
    scaleY: number('scaley') || PLAIN.scaleY,
    row: (isSsa ? rowOfSsa : rowOf)(number('alignment')),
    transparent:
      bitIfClear('primarycolour', FILL) | bitIfClear('outlinecolour', BORDER) | bitIfClear('backcolour', SHADOW),
    hasBorder: number('outline') > 0,
    hasShadow: number('shadow') > 0,
  };
}
