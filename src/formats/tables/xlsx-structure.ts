// What the workbook reader does not tell: which sheets are hidden or are charts, and which cells are merged.
import { strFromU8, strToU8, type Unzipped } from 'fflate';
import { Parser } from 'htmlparser2';
import type { Merge, Table } from './table';

const WORKBOOK = 'xl/workbook.xml';

function attributesOf(xml: string, tag: string): Record<string, string>[] {
  const found: Record<string, string>[] = [];
  const onopentag = (name: string, attributes: Record<string, string>): void => {
    if (name.split(':').at(-1) === tag) found.push(attributes);
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return found;
}

const columnNumber = (letters: string): number =>
  Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** By pattern, since parsing a large sheet a second time would double the wait. */
function readMerges(sheet: Uint8Array): Merge[] {
  const ranges = new TextDecoder().decode(sheet).matchAll(/mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g);
  return Array.from(ranges, ([, letters, first, last]) => ({
    column: columnNumber(letters),
    first: Number(first) - 1,
    last: Number(last) - 1,
  })).filter(({ first, last }) => last > first);
}

export interface Structure {
  /** The workbook's parts, listing only its sheets of cells. The reader fails on any other. */
  readonly parts: Unzipped;
  readonly sheets: readonly Pick<Table, 'hidden' | 'merges'>[];
}

export function readStructure(parts: Unzipped): Structure {
  const relationships = attributesOf(strFromU8(parts['xl/_rels/workbook.xml.rels']), 'Relationship');
  const sheets: Structure['sheets'][number][] = [];
  const listing = strFromU8(parts[WORKBOOK]).replace(
    /<((?:\w+:)?sheet)\s(?:[^>"]|"[^"]*")*>(?:\s*<\/\1>)?/g,
    (element) => {
      const [attributes] = attributesOf(element, 'sheet');
      const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
      const relationship = relationships.find(({ Id }) => Id === id);
      if (!relationship?.Type.endsWith('/worksheet')) return '';
      const path = relationship.Target.startsWith('/') ? relationship.Target.slice(1) : `xl/${relationship.Target}`;
      sheets.push({ hidden: /hidden/i.test(attributes.state ?? ''), merges: readMerges(parts[path]) });
      return element;
    },
  );
  return { parts: { ...parts, [WORKBOOK]: strToU8(listing) }, sheets };
}
