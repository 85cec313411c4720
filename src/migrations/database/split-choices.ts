import type { Transaction } from 'dexie';
import { holdsAllChoices, splitChoices } from '../records/choices-v1';

export async function splitStoredChoices(transaction: Transaction): Promise<void> {
  const settings = transaction.table('settings');
  const whole = (await settings.toArray()).filter(holdsAllChoices);
  await settings.bulkDelete(whole.map(({ key }) => key));
  await settings.bulkPut(whole.flatMap(splitChoices));
}
