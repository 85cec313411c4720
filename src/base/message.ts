export type Locale = 'en' | 'zh' | 'ja';

/** Words for a person, in every interface language. Plain data, so it crosses to and from workers. */
export type Message = Readonly<Record<Locale, string>>;

/** A count with its digits grouped, which all three languages write alike. */
export const formatCount = (count: number): string => count.toLocaleString('en');

/** A share from 0 to 1, to a tenth of a per cent. */
export const formatPercent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** An English count with its noun: "1 row", "1,200 rows". */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;
