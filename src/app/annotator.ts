import { useLiveQuery } from 'dexie-react-hooks';
import type { Phrase } from '../model/phrase';
import type { Signature } from '../model/row';
import { PERSON, readSettings, writeSetting } from '../storage/settings';
import { say } from './locale';
import { preference } from './preference';
import { save } from './saving';

/** The person at this browser. */
export const useAnnotator = preference('annotator', { id: '', name: '', wasAsked: false });

if (!useAnnotator.getState().id)
  useAnnotator.setState({ id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36) });

export const sign = (): Signature => ({ by: useAnnotator.getState().id, at: Date.now() });

export function giveName(name: string): void {
  useAnnotator.setState({ name });
  save(() => writeSetting(PERSON + useAnnotator.getState().id, name.trim()));
}

const YOU: Phrase = { en: 'You', zh: '你', ja: 'あなた' };
const unnamed = (tag: string): Phrase => ({ en: `Unnamed (${tag})`, zh: `未署名（${tag}）`, ja: `名前なし（${tag}）` });

/** Turns the `by` of a signature into a name to show. */
export function useNames(): (by: string) => string {
  const names = useLiveQuery(() => readSettings<string>(PERSON));
  const me = useAnnotator();
  return (by) => (by === me.id ? me.name || say(YOU) : names?.get(by) || say(unnamed(by.slice(-4))));
}
