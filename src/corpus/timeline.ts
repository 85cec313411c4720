import type { Summary } from '../model/summary';

const DAY = 86_400_000;
const MOST_POINTS = 92;

/** The decided rows as a running total, with no period missing: by day, or by month or year if those are too many. */
export function workOverTime(summaries: readonly Pick<Summary, 'days'>[]): { period: string; total: number }[] {
  const byDay = new Map<string, number>();
  for (const { days } of summaries)
    for (const [day, rows] of Object.entries(days)) byDay.set(day, (byDay.get(day) ?? 0) + rows);
  const times = [...byDay.keys()].map(Date.parse).filter(Number.isFinite);
  const [first, last] = [Math.min(...times), Math.max(...times)];

  const span = (last - first) / DAY;
  const format = span < MOST_POINTS ? 'YYYY-MM-DD' : span < 31 * MOST_POINTS ? 'YYYY-MM' : 'YYYY';
  const totals = new Map<string, number>();
  for (let [time, total] = [first, 0]; time <= last; time += DAY) {
    const day = new Date(time).toISOString().slice(0, 10);
    totals.set(day.slice(0, format.length), (total += byDay.get(day) ?? 0));
  }
  return [...totals].map(([period, total]) => ({ period, total }));
}
