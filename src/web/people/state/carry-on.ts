// A person is an id that their browser keeps. In a new browser they can take the old id again.
import { listPeople } from '../../../services/library/people';
import { OWNER, PERSON, readSetting, writeSetting } from '../../../services/library/settings';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { notify } from '../../kit/notices';
import { save } from '../../kit/saving';
import { useAnnotator } from './annotator';

export const messages = {
  isItYours: (name?: string) => ({
    en: `${name ? `This is ${name}’s library. If that is you` : 'If this library is yours'}, carry on as the same person, so that your work and answers count as yours.`,
    zh: `${name ? `这是 ${name} 的资料库。如果你就是本人` : '如果这是你的资料库'}，请以同一身份继续，这样之前的工作和回答仍算作你的。`,
    ja: `${name ? `これは ${name} さんのライブラリです。ご本人なら` : 'ご自分のライブラリなら'}、同じ人として続けると、これまでの作業と回答が自分のものになります。`,
  }),
  carryOn: { en: 'That is me', zh: '就是我', ja: '私です' },
  whoAreYou: {
    en: 'If some of the work in this backup is yours, choose yourself under Settings, so that it counts as yours.',
    zh: '如果这份备份中有你的工作，请在“设置”中选择你自己，这样它们仍算作你的。',
    ja: 'このバックアップに自分の作業がある場合は、「設定」で自分を選ぶと引き継げます。',
  },
  carriedOn: {
    en: 'That work and those answers are yours again.',
    zh: '这些工作和回答已重新算作你的。',
    ja: 'これまでの作業と回答を引き継ぎました。',
  },
};

/** From now on this browser signs as someone whom the library knows. */
export async function carryOnAs(id: string): Promise<void> {
  useAnnotator.setState({ id, name: (await readSetting<string>(library, PERSON + id)) ?? '' });
  save(() => writeSetting(library, OWNER, id), { isWork: false });
  notify(messages.carriedOn);
}

export function useOtherPeople(): string[] {
  const me = useAnnotator(({ id }) => id);
  return useLibrary(listPeople)?.filter((id) => id !== me) ?? [];
}

/** Someone who restores a whole library in a browser that does not know them yet is probably its owner. */
export async function offerToCarryOn(owner?: string): Promise<void> {
  const people = await listPeople(library);
  const me = useAnnotator.getState();
  if (people.includes(me.id) || !people.length) return;
  const id = owner ?? (people.length === 1 ? people[0] : undefined);
  if (id === undefined) return notify(messages.whoAreYou, { tone: 'warning' });
  const name = await readSetting<string>(library, PERSON + id);
  notify(messages.isItYours(name), { tone: 'warning', action: { label: messages.carryOn, run: () => carryOnAs(id) } });
}
