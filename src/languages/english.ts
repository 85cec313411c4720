import { plain, type Language } from './profile';

export const english: Language = {
  ...plain('en'),
  tags: ['eng', 'english', '英'],
  abbreviation: /(?:^|[\s.(])(?:[A-HJ-Za-z]|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Gen|Capt|Lt|Sgt|Rev|Figs?|Vol|vs|cf|al|pp)\.$/,
  credit:
    /\b(?:subtitle[sd]|subs|sync(?:ed|hronized)?|captions?|captioned|corrected|translat(?:ed|ion))(?: by\b|:)|opensubtitles/i,
  note: /^[([]?(?:T\/?L? ?[Nn](?:ote)?|Translator's [Nn]ote):/,
  captions: { label: /^[A-Z][A-Z .'#\d]{1,20}:(?!\d)/, sound: /^[\p{Lu} ,'-]+$|(?:ing|s)$/u },
};
