import type { Message } from '../../base/message';
import { locale, t } from './locale';

/** Languages with a profile that Chromium has no name for. */
const UNNAMED: Readonly<Record<string, Message>> = { bo: { en: 'Tibetan', zh: '藏语', ja: 'チベット語' } };

/** A BCP 47 code's language, named in the interface's own. */
export function languageName(code: string): string {
  if (Object.hasOwn(UNNAMED, code)) return t(UNNAMED[code]);
  try {
    return new Intl.DisplayNames(locale(), { type: 'language' }).of(code) ?? code;
  } catch {
    return code; // Not a well-formed code.
  }
}
