// The user's own rules: regular expressions that drop a pair or rewrite its text.
import { Problem } from '../../base/errors';
import { bySide, type Pair } from '../../model/pair';
import { oneLine } from '../../model/text';
import { messages } from '../messages';
import type { Rule } from '../settings';

export function compilePattern(pattern: string): RegExp {
  try {
    return new RegExp(pattern, 'gu');
  } catch (error) {
    throw new Problem(messages.badPattern(pattern, (error as Error).message.split(': ').at(-1)!));
  }
}

/** Gives the same value if the rule changes nothing, and nothing if it drops the pair or empties a side. */
export type ApplyRule = (texts: Pair<string>) => Pair<string> | undefined;

export function compileRule({ pattern, language, replacement }: Rule, languages: Pair<string>): ApplyRule {
  if (language && !languages.includes(language)) throw new Problem(messages.ruleLanguage(language, languages));
  const expression = compilePattern(pattern);
  const matches = (texts: Pair<string>, side: number): boolean =>
    (!language || language === languages[side]) && texts[side].search(expression) >= 0;
  return (texts) => {
    if (!matches(texts, 0) && !matches(texts, 1)) return texts;
    if (replacement === undefined) return undefined;
    const rewritten = bySide((side) =>
      matches(texts, side) ? oneLine(texts[side].replace(expression, replacement)) : texts[side],
    );
    if (!rewritten[0] || !rewritten[1]) return undefined;
    return rewritten[0] === texts[0] && rewritten[1] === texts[1] ? texts : rewritten;
  };
}
