// A saved web page as paragraphs. It is only tokenised: nothing in it is run or fetched.
import { Parser } from 'htmlparser2';
import { Problem } from '../../base/errors';
import { formatCount } from '../../base/message';
import { checkEvents } from '../limits';
import type { Paragraph } from './text';

const names = (list: string): Set<string> => new Set(list.split(' '));
const INLINE = names(
  'a abbr b bdi bdo big cite code data del dfn em font i img ins kbd mark nobr q rb rp rt ruby s samp small span ' +
    'strike strong sub sup time tt u var wbr',
);
const UNSEEN = names('title script style template noscript svg iframe object select textarea button rt rp');
const FURNITURE = names('nav footer aside menu');
const FURNITURE_ROLES = names('navigation banner contentinfo complementary search');
/** The parser's time grows with depth. Browsers stop nesting at 512. */
const MAX_DEPTH = 5000;

export const isHtml = (head: string): boolean => head.startsWith('<') && /<(!doctype html|html|body)[\s>]/i.test(head);

interface Scope {
  readonly unseen?: boolean;
  readonly furniture?: boolean;
  readonly inArticle?: boolean;
  readonly preformatted?: boolean;
}

function enter(outer: Scope, name: string, attributes: Record<string, string>): Scope {
  const hidden = 'hidden' in attributes || /display: ?none/.test(attributes.style ?? '');
  const footnoteMark = name === 'sup' && /reference|footnote/.test(attributes.class ?? '');
  const banner = name === 'header' && !outer.inArticle;
  return {
    unseen: outer.unseen || UNSEEN.has(name) || hidden || footnoteMark,
    furniture: outer.furniture || FURNITURE.has(name) || FURNITURE_ROLES.has(attributes.role) || banner,
    inArticle: outer.inArticle || name === 'article' || name === 'main',
    preformatted: outer.preformatted || name === 'pre',
  };
}

export function readHtml(html: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const scopes: Scope[] = [{}];
  const lineAt = lineCounter(html);
  let open: { line: number; text: string; furniture?: boolean } | undefined;

  function add(text: string, line: number, { furniture }: Scope): void {
    if (!open && text.trim()) checkEvents(paragraphs.push((open = { line, text: '', furniture })));
    if (open) open.text += text;
  }

  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (scopes.push(enter(scopes.at(-1)!, name, attributes)) > MAX_DEPTH) throw tooDeep();
      if (!INLINE.has(name)) open = undefined;
    },
    onclosetag(name) {
      if (scopes.length > 1) scopes.pop();
      if (!INLINE.has(name)) open = undefined;
    },
    ontext(text) {
      const scope = scopes.at(-1)!;
      if (scope.unseen) return;
      const line = lineAt(parser.startIndex);
      for (const [at, part] of text.split(/\r\n?|\n/).entries()) {
        if (at && scope.preformatted) open = undefined;
        add(at ? `\n${part}` : part, line + at, scope);
      }
    },
  });
  parser.end(html);
  return paragraphs;
}

/** The line of each offset, which must be asked for in order. */
function lineCounter(text: string): (offset: number) => number {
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
