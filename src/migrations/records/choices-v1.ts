// Up to 0.2.0, all of a language pair's corpus choices were one setting.

interface Setting {
  readonly key: string;
  readonly value: unknown;
  readonly at: number;
}

interface Choices {
  readonly rules?: readonly { pattern: string; language?: string; replacement?: string }[];
  readonly heldSeries?: readonly string[];
  readonly checks?: readonly string[];
  /** The checks that there were to choose from. 0.1.0 did not say. */
  readonly checksOffered?: readonly string[];
}

const FIRST_CHECKS = ['broken', 'markup', 'copy', 'language', 'simplified', 'ratio', 'numbers'];

export const holdsAllChoices = ({ key }: Setting): boolean => /^corpus\/choices\/[^/]+$/.test(key);

/** Gives any other setting as it is. */
export function splitChoices(setting: Setting): Setting[] {
  if (!holdsAllChoices(setting)) return [setting];
  const { rules = [], heldSeries = [], checks, checksOffered = FIRST_CHECKS, ...rest }: Choices = setting.value ?? {};
  const items = new Map<string, unknown>(Object.entries(rest));
  for (const series of heldSeries) items.set(`heldSeries/${series}`, true);
  if (checks) for (const check of checksOffered) items.set(`checks/${check}`, checks.includes(check));
  for (const [order, rule] of rules.entries()) {
    let name = `rules/${JSON.stringify([rule.pattern, rule.language, rule.replacement])}`;
    while (items.has(name)) name += '+';
    items.set(name, { rule, order });
  }
  return [...items].map(([name, value = null]) => ({ key: `${setting.key}/${name}`, value, at: setting.at }));
}
