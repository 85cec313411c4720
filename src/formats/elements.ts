// HTML and XML, walked once from start to end. They are only tokenised: nothing in them is run or fetched.
import { Parser } from 'htmlparser2';
import { Problem } from '../base/errors';
import { formatCount } from '../base/message';

/** The parser's time grows with depth. Browsers stop nesting at 512. */
const MAX_DEPTH = 5000;
const XHTML = /<\?xml |xmlns=.http:\/\/www\.w3\.org\/1999\/xhtml/;

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface Element {
  /** Without its namespace prefix, as are the names of its attributes. */
  readonly name: string;
  readonly attributes: Attributes;
  readonly line: number;
}

/** A scope is what an element hands down to its content. */
export interface Visitor<Scope> {
  readonly root: Scope;
  enter(element: Element, outer: Scope): Scope;
  leave?(name: string): void;
  text(text: string, scope: Scope, line: number): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export function walkElements<Scope>(source: string, kind: 'html' | 'xml', visitor: Visitor<Scope>): void {
  const scopes = [visitor.root];
  const lineAt = lineCounter(source);
  const parser: Parser = new Parser(
    {
      onopentag(name, written) {
        const attributes = Object.fromEntries(Object.entries(written).map(([key, value]) => [localName(key), value]));
        const element = { name: localName(name), attributes, line: lineAt(parser.startIndex) };
        if (scopes.push(visitor.enter(element, scopes.at(-1)!)) > MAX_DEPTH) throw tooDeep();
      },
      onclosetag(name) {
        if (scopes.length > 1) scopes.pop();
        visitor.leave?.(localName(name));
      },
      ontext: (text) => visitor.text(text, scopes.at(-1)!, lineAt(parser.startIndex)),
    },
    // XHTML closes any element so, as in `<script/>`.
    { xmlMode: kind === 'xml', recognizeSelfClosing: kind === 'xml' || XHTML.test(source.slice(0, 1000)) },
  );
  parser.end(source);
}

/** The line of each offset, which must be asked for in order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let at = 0;
  return (offset) => {
    for (; at < offset; at++) if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) line++;
    return line;
  };
}

const tooDeep = (): Problem =>
  new Problem({
    en: `Its elements are nested more than ${formatCount(MAX_DEPTH)} deep, the limit for a page.`,
    zh: `元素的嵌套层数超过了网页的上限 ${formatCount(MAX_DEPTH)}。`,
    ja: `要素の入れ子が、ページの上限 ${formatCount(MAX_DEPTH)} 段を超えています。`,
  });
