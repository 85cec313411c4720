import { plain, type Language } from './profile';

export const korean: Language = { ...plain('ko'), wordiness: 1.4 };
