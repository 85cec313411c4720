import type { Pair } from '../../model/pair';
import type { Estimate } from '../../review/statistics/ratio';
import { languageName } from '../kit/language-name';

export const directionOf = (languages: Pair<string>): string => languages.map(languageName).join(' → ');

export const twoPlaces = (value: number): string => value.toFixed(2).replace('-0.00', '0.00');

export const intervalOf = ({ interval }: Estimate, format: (value: number) => string): string =>
  interval?.map(format).join('–') ?? '';
