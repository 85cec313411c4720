import type { Message } from '../../../base/message';
import type { Signature } from '../../../model/row';
import { readIdentities } from '../../../services/library/people';
import { OWNER, PERSON, readSetting, readSettings, writeSetting } from '../../../services/library/settings';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { t } from '../../kit/locale';
import { preference } from '../../kit/preference';
import { changesMade, save } from '../../kit/saving';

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

/** With the first work of a visit, the library learns whose it is, so that a backup can tell even of a person with no name. */
export function rememberOwner(): void {
  const stop = changesMade.subscribe(() => {
    stop();
    const { id } = useAnnotator.getState();
    save(async () => (await readSetting(library, OWNER)) === id || writeSetting(library, OWNER, id), { isWork: false });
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
  const identify = useLibrary(readIdentities);
  const me = useAnnotator();
  return (by) => {
    const id = identify?.(by) ?? by;
    return id === me.id ? me.name || t(YOU) : names?.get(id) || t(unnamed(id.slice(-4)));
  };
}
