import { locale } from './locale';

/** A BCP 47 code's language, named in the interface's own. */
export const languageName = (code: string): string =>
  new Intl.DisplayNames(locale(), { type: 'language' }).of(code) ?? code;
