export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** Wilson's 95% interval for a share, which still says something when every trial succeeded. */
export function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  const z = 1.96;
  const spread = z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4);
  const end = (offset: number): number => (successes + z ** 2 / 2 + offset) / (trials + z ** 2);
  return [Math.max(0, end(-spread)), Math.min(1, end(spread))];
}
