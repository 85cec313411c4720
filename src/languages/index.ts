export { detectLanguage } from './detect';
export type { Language } from './profile';
export { languageOf } from './profiles';
export { sentencesOf } from './sentences';
