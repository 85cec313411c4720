import { plain, type Language } from './profile';

export const english: Language = {
  ...plain('en'),
  names: ['eng', '英', '英文'],
  tags: ['eng', 'english', '英'],
  abbreviation: /(?:^|[\s.(])(?:[A-HJ-Za-z]|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Gen|Capt|Lt|Sgt|Rev|Figs?|Vol|vs|cf|al|pp)\.$/,
  credit:
    /^\W*(?:\w+ (?:and|&) )?(?:subtitle[sd]|subs|sync(?:ed|hronized)?|captions?|captioned|correct(?:ed|ions)|translat(?:ed|ion))(?: by\b|:)|^\W*(?:sincroniza|corregi|traduc|subt[ií]tul|legenda)\S*(?: \S+){0,3} por\b|^\W*(?:Untertitel(?:ung)?|Sous-titr\S+)(?: von| par| im Auftrag| ?:)|^(?:lyrics|composed|music|arranged) by ?:|opensubtitles|^www\.\S+$/im,
  note: /^[([]?(?:T\/?L? ?[Nn](?:ote)?|Translator's [Nn]ote):/,
  captions: {
    label: /^[A-Z][A-Z .'#\d]{1,20}(?:\([^()]{1,20}\))?:(?!\d)/,
    sound: /^[\p{Lu} ,'-]+$|^(?!(?:and|or|but|in|of|as|at|for|with|like|see|the) )(?:\p{L}+ ){0,2}\p{L}+(?:ing|s)$/u,
  },
};
