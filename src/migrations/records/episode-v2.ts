// In version 2 an equivalent was part of its row's verdict, and so disputed anyone else's.
import { withLedger } from '../../merge/ledger';
import { resolveAround } from '../../merge/region';
import { claimKey, isClaim, overruledIn } from '../../merge/work';
import type { Episode } from '../../model/episode';
import type { Row } from '../../model/row';
import { version2Key } from './ledger';

export function separateEquivalents(old: Episode): Episode {
  const all = [...old.rows, ...(old.others ?? [])];
  const written = all.filter(({ equivalent }) => equivalent);
  if (!written.length) return old;
  // Adding an equivalent counted the plain verdict as gone, and the ledger must now have it back.
  if (!old.others?.length) return withLedger(old, old);

  const keys = new Map(written.filter(isClaim).map((row) => [version2Key(old, row), claimKey(old, row)]));
  const rekeyed = (row: Row): Row => {
    const overrules = row.state.overrules?.map((key) => keys.get(key) ?? key);
    return overrules ? { ...row, state: { ...row.state, overrules: [...new Set(overrules)].sort() } } : row;
  };
  // An equivalent that lost a dispute must not come back.
  const overruled = overruledIn(all);
  const others = old.others.flatMap((row) => {
    const { equivalent, ...plain } = row;
    if (!equivalent || !overruled.has(version2Key(old, row))) return row;
    return isClaim(plain) ? plain : [];
  });
  return withLedger(old, resolveAround({ ...old, rows: old.rows.map(rekeyed), others: others.map(rekeyed) }, written));
}
