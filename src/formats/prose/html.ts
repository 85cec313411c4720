// A saved web page, or the pages of an e-book, as paragraphs.
import { walkElements, type Element } from '../elements';
import { checkEvents } from '../limits';
import { GETA } from './aozora';
import type { Paragraph } from './text';

const names = (list: string): Set<string> => new Set(list.split(' '));
const INLINE = names(
  'a abbr b bdi bdo big cite code data del dfn em font i img ins kbd mark nobr q rb rp rt ruby s samp small span ' +
    'strike strong sub sup time tt u var wbr',
);
const UNSEEN = names('title script style template noscript svg iframe object select textarea button rt rp');
const FURNITURE = names('nav footer aside menu');
const FURNITURE_ROLES = names('navigation banner contentinfo complementary search');
/** As an EPUB's `type` or, after `doc-`, as a role. */
const BOOK_MARK = /\b(noteref|pagebreak|backlink)\b/;
const BOOK_FURNITURE = /\b(toc|colophon|copyright-page|(foot|end|rear)notes?)\b/;
/** Aozora Bunko's classes for its colophon and its notes on the notation. */
const AOZORA_FURNITURE = names('bibliographical_information notation_notes');

/** Holds a picture's place until the letters on both sides of it are known. */
const PICTURE = '\ufffc';
const PICTURE_IN_WORDS = /(?<=[\u3001-\u9fff，])(?<![。」』])\ufffc+(?=[\u3001-\u9fff，])/g;

export const isHtml = (head: string): boolean => head.startsWith('<') && /<(!doctype html|html|body)[\s>]/i.test(head);

interface Scope {
  readonly unseen?: boolean;
  readonly furniture?: boolean;
  readonly inArticle?: boolean;
  readonly inLink?: boolean;
  readonly preformatted?: boolean;
}

function scopeOf({ name, attributes }: Element, outer: Scope): Scope {
  const hidden = 'hidden' in attributes || /display: ?none/.test(attributes.style ?? '');
  const footnoteMark = name === 'sup' && /reference|footnote/.test(attributes.class ?? '');
  const purpose = `${attributes.type} ${attributes.role}`;
  const isBookFurniture = BOOK_FURNITURE.test(purpose) || AOZORA_FURNITURE.has(attributes.class ?? '');
  const banner = name === 'header' && !outer.inArticle;
  return {
    unseen: outer.unseen || UNSEEN.has(name) || hidden || footnoteMark || BOOK_MARK.test(purpose),
    furniture:
      outer.furniture || FURNITURE.has(name) || FURNITURE_ROLES.has(attributes.role ?? '') || banner || isBookFurniture,
    inArticle: outer.inArticle || name === 'article' || name === 'main' || name === 'section',
    inLink: outer.inLink || (name === 'a' && 'href' in attributes),
    preformatted: outer.preformatted || name === 'pre',
  };
}

/** A rare character is set as a picture, whose `alt` is the character or describes it as Aozora Bunko's notes do. */
function pictureText({ attributes: { alt = '', class: classes = '', src = '' } }: Element, { inLink }: Scope): string {
  const isGaiji = /gaiji/i.test(classes + src) || alt.startsWith('※(');
  if (!isGaiji) return inLink ? '' : /^\p{sc=Han}$/u.test(alt) ? alt : PICTURE;
  return /^(?:[^※\s]\p{M}?|[!?！？]{2,3})$/u.test(alt) ? alt : `※［＃${alt}］`;
}

const withPictures = (text: string): string => text.replace(PICTURE_IN_WORDS, GETA).replaceAll(PICTURE, '');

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
      const scope = scopeOf(element, outer);
      if (element.name === 'img' && !scope.unseen) add(pictureText(element, scope), element.line, scope);
      return scope;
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
  return paragraphs.map((one) => ({ ...one, text: withPictures(one.text) })).filter(({ text }) => text.trim());
}
