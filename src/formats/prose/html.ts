// A saved web page as paragraphs.
import { walkElements, type Element } from '../elements';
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

export const isHtml = (head: string): boolean => head.startsWith('<') && /<(!doctype html|html|body)[\s>]/i.test(head);

interface Scope {
  readonly unseen?: boolean;
  readonly furniture?: boolean;
  readonly inArticle?: boolean;
  readonly preformatted?: boolean;
}

function scopeOf({ name, attributes }: Element, outer: Scope): Scope {
  const hidden = 'hidden' in attributes || /display: ?none/.test(attributes.style ?? '');
  const footnoteMark = name === 'sup' && /reference|footnote/.test(attributes.class ?? '');
  const banner = name === 'header' && !outer.inArticle;
  return {
    unseen: outer.unseen || UNSEEN.has(name) || hidden || footnoteMark,
    furniture: outer.furniture || FURNITURE.has(name) || FURNITURE_ROLES.has(attributes.role ?? '') || banner,
    inArticle: outer.inArticle || name === 'article' || name === 'main',
    preformatted: outer.preformatted || name === 'pre',
  };
}

export function readHtml(html: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let open: { line: number; text: string; furniture?: boolean } | undefined;

  function add(text: string, line: number, { furniture }: Scope): void {
    if (!open && text.trim()) checkEvents(paragraphs.push((open = { line, text: '', furniture })));
    if (open) open.text += text;
  }

  function breakAt(name: string): void {
    if (!INLINE.has(name)) open = undefined;
  }

  walkElements<Scope>(html, 'html', {
    root: {},
    enter(element, outer) {
      breakAt(element.name);
      return scopeOf(element, outer);
    },
    leave: breakAt,
    text(text, scope, line) {
      if (scope.unseen) return;
      for (const [at, part] of text.split(/\r\n?|\n/).entries()) {
        if (at && scope.preformatted) open = undefined;
        add(at ? `\n${part}` : part, line + at, scope);
      }
    },
  });
  return paragraphs;
}
