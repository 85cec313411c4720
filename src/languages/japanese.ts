import { plain, type Language } from './profile';

export const japanese: Language = {
  ...plain('ja'),
  spaced: false,
  standardise: (texts) => texts.map((text) => text.replace(/[｡-ﾟ]+/g, (narrow) => narrow.normalize('NFKC'))),
};
