// A person is an id that their browser keeps. In a new browser they can take the old id again.
import type { Message } from '../../../base/message';
import {
  becomePerson,
  findNamesake,
  listPeople,
  partPeople,
  personOf,
  readIdentities,
  recogniseOwner,
  type Recognised,
} from '../../../services/library/people';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { dismiss, notify, useNotices } from '../../kit/notices';
import { save, whenSettled } from '../../kit/saving';
import { useAnnotator } from './annotator';

export const messages = {
  isItYours: (name?: string) => ({
    en: `${name ? `This is ${name}’s library. If that is you` : 'If this library is yours'}, carry on as the same person, so that your work and answers count as yours.`,
    zh: `${name ? `这是 ${name} 的资料库。如果你就是本人` : '如果这是你的资料库'}，请以同一身份继续，这样之前的工作和回答仍算作你的。`,
    ja: `${name ? `これは ${name} さんのライブラリです。ご本人なら` : 'ご自分のライブラリなら'}、同じ人として続けると、これまでの作業と回答が自分のものになります。`,
  }),
  isItYou: (name: string) => ({
    en: `This library already knows someone called ${name}. If that is you, carry on as the same person.`,
    zh: `资料库中已有名为 ${name} 的人。如果你就是本人，请以同一身份继续。`,
    ja: `このライブラリにはすでに ${name} さんがいます。ご本人なら、同じ人として続けてください。`,
  }),
  notMe: { en: 'That is not me', zh: '不是我', ja: '私ではありません' },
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

/** From now on this browser signs as someone whom the library knows, and what it has done so far is theirs too. */
export async function carryOnAs(id: string): Promise<void> {
  await whenSettled();
  const [me, other] = [useAnnotator.getState(), await personOf(library, id)];
  if (me.id === id) return;
  useAnnotator.setState(await becomePerson(library, me, id));
  for (const notice of useNotices.getState()) if (notice.action?.label === messages.carryOn) dismiss(notice);
  function undo(): void {
    useAnnotator.setState(me);
    save(() => partPeople(library, me, other), { isWork: false });
  }
  notify(messages.carriedOn, { action: { label: messages.notMe, run: undo } });
}

export function useOtherPeople(): string[] {
  const me = useAnnotator(({ id }) => id);
  return useLibrary(listPeople)?.filter((id) => id !== me) ?? [];
}

async function offer({ id, isSure }: Recognised, question: Message): Promise<void> {
  if (isSure) await carryOnAs(id);
  else notify(question, { tone: 'warning', action: { label: messages.carryOn, run: () => carryOnAs(id) } });
}

/** Someone who restores a whole library in a browser that does not know them yet is probably its owner. */
export async function offerToCarryOn(owner?: string): Promise<void> {
  // The backup may tell that this person has carried on as another elsewhere.
  const identify = await readIdentities(library);
  useAnnotator.setState(({ id }) => ({ id: identify(id) }));
  const found = await recogniseOwner(library, useAnnotator.getState(), owner);
  if (found === 'anyone') notify(messages.whoAreYou, { tone: 'warning' });
  else if (found) await offer(found, messages.isItYours(found.name));
}

/** For a name that has been typed to its end, since "Ann" lies on the way to "Anna". */
export async function recogniseName(): Promise<void> {
  const found = await findNamesake(library, useAnnotator.getState());
  if (found) await offer(found, messages.isItYou(found.name));
}
