import { Converter } from 'opencc-js/t2cn';
import { plain, type Language } from './profile';

export const chinese: Language = {
  ...plain('zh'),
  spaced: false,
  standardise: (texts) => (/[這們個說]/.test(texts.join('')) ? texts.map(Converter({ from: 'tw', to: 'cn' })) : texts),
};
