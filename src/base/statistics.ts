/** The lower end of Wilson's 95% interval for a share, which still says something when every trial succeeded. */
export function wilsonLowerBound(successes: number, trials: number): number {
  const z = 1.96;
  const spread = z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4);
  return Math.max(0, (successes + z ** 2 / 2 - spread) / (trials + z ** 2));
}
