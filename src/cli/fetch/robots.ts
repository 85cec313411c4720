// A site's robots.txt. Its rules and its links may escape different characters, so both are spelled one way first.
import robotsParser from 'robots-parser';

const UNRESERVED = /^[\w.~-]$/;

const respell = (path: string): string =>
  path.replace(/%([\da-fA-F]{2})|[^\w.~/?-]/gu, (text, hex?: string) => {
    if (!hex) return Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
    const character = String.fromCharCode(parseInt(hex, 16));
    return UNRESERVED.test(character) ? character : text.toUpperCase();
  });

/** `*` and a last `$` are a rule's own signs. */
const respellRule = (rule: string): string =>
  rule.replace(/\$$/, '').split('*').map(respell).join('*') + (rule.endsWith('$') ? '$' : '');

export interface Robots {
  allows(url: URL): boolean;
  /** Seconds. */
  readonly crawlDelay: number;
}

export function parseRobots(url: URL, text: string, userAgent: string): Robots {
  const respelled = text.replace(/(?<=allow[ \t]{0,9}:)[^#\r\n]*/gi, (rule) => respellRule(rule.trim()));
  const robots = robotsParser(url.href, respelled);
  return {
    allows: ({ origin, pathname, search }) => robots.isAllowed(origin + respell(pathname + search), userAgent) === true,
    crawlDelay: robots.getCrawlDelay(userAgent) ?? 0,
  };
}
