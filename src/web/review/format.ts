import type { Pair } from '../../model/pair';
import type { Estimate } from '../../review/statistics/ratio';
import { locale } from '../kit/locale';

function languageName(code: string): string {
  try {
    return new Intl.DisplayNames(locale(), { type: 'language' }).of(code) ?? code;
  } catch {
    return code; // Not a well-formed code.
  }
}

export const directionOf = (languages: Pair<string>): string => languages.map(languageName).join(' → ');

export const twoPlaces = (value: number): string => value.toFixed(2).replace('-0.00', '0.00');

export const intervalOf = ({ interval }: Estimate, format: (value: number) => string): string =>
  interval?.map(format).join('–') ?? '';
