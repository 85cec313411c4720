import type { Locale, Message } from '../../base/message';
import { preference } from './preference';

export const LOCALE_NAMES: Record<Locale, string> = { en: 'English', zh: '中文', ja: '日本語' };

/** Each follows the browser until it is chosen. */
export const useAppearance = preference<{ locale?: Locale; theme?: 'light' | 'dark' }>('appearance', {});

const browserLocale = (globalThis.navigator?.languages ?? [])
  .map((language) => language.split('-')[0])
  .find((language): language is Locale => language in LOCALE_NAMES);

export const locale = (): Locale => useAppearance.getState().locale ?? browserLocale ?? 'en';

/** A change of language mounts the app afresh, so a component may call this without subscribing. */
export const t = (message: Message): string => message[locale()];

export const formatTime = (at: number): string =>
  new Date(at).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
