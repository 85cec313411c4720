import { headPart, type Head } from '../../review/round/parts';
import { HEAD, laterThan } from '../../review/round/stamped';
import type { Library } from '../library';
import { mergeRoundParts, readPart } from './parts';

export async function changeHead(library: Library, id: string, fields: Partial<Head>): Promise<void> {
  const times = Object.values((await readPart(library, id, HEAD))?.entries ?? {}).map(([at]) => at);
  await mergeRoundParts(library, [headPart(id, laterThan(Math.max(0, ...times)), fields)]);
}
