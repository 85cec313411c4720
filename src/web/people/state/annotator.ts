import type { Message } from '../../../base/message';
import type { Signature } from '../../../model/row';
import { OWNER, PERSON, readSettings, writeSetting } from '../../../services/library/settings';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { t } from '../../kit/locale';
import { preference } from '../../kit/preference';
import { save } from '../../kit/saving';

/** The person at this browser. */
export const useAnnotator = preference('annotator', { id: '', name: '', wasAsked: false });

if (!useAnnotator.getState().id)
  useAnnotator.setState({ id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36) });

export const sign = (): Signature => ({ by: useAnnotator.getState().id, at: Date.now() });

export function giveName(name: string): void {
  useAnnotator.setState({ name });
  const { id } = useAnnotator.getState();
  save(() => Promise.all([writeSetting(library, PERSON + id, name.trim()), writeSetting(library, OWNER, id)]), {
    isWork: false,
  });
}

const YOU: Message = { en: 'You', zh: '你', ja: 'あなた' };
const unnamed = (tag: string): Message => ({
  en: `Unnamed (${tag})`,
  zh: `未署名（${tag}）`,
  ja: `名前なし（${tag}）`,
});

/** Turns the `by` of a signature into a name to show. */
export function useNames(): (by: string) => string {
  const names = useLibrary((library) => readSettings<string>(library, PERSON));
  const me = useAnnotator();
  return (by) => (by === me.id ? me.name || t(YOU) : names?.get(by) || t(unnamed(by.slice(-4))));
}
