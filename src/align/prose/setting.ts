import type { Pair } from '../../model/pair';
import type { Translations } from '../words/known';

/** What is known of two texts besides their sentences. */
export interface ProseContext {
  readonly languages: Pair<string>;
  /** From the user's glossary and dictionary. */
  readonly known?: Translations;
  /** For training and measuring: treat the languages as if the model of meaning were not for them. */
  readonly withoutMeaning?: boolean;
}
