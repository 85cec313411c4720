export type Locale = 'en' | 'zh' | 'ja';

/** Words for a person, in every interface language. Plain data, so it crosses to and from workers. */
export type Phrase = Readonly<Record<Locale, string>>;

/** A count with its digits grouped, which all three languages write alike. */
export const figure = (count: number): string => count.toLocaleString('en');

/** An English count with its noun: "1 row", "1,200 rows". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** A failure whose cause the user can act on. Any other error is a fault of ours or of the machine. */
export class Problem extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.en);
  }
}

export function causeOf(error: unknown): Phrase {
  if (error instanceof Problem) return error.phrase;
  const detail = error instanceof Error ? error.message : String(error);
  return { en: `Something went wrong: ${detail}`, zh: `出错了：${detail}`, ja: `エラーが発生しました：${detail}` };
}
