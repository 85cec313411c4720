const numbersOf = (version) => version.match(/\d+/g).slice(0, 3).map(Number);

/** For a range such as `^20.19.0 || >=24.0.0`. No package is installed yet that could read one. */
export function isInRange(version, range) {
  const [major, minor, patch] = numbersOf(version);
  return range.split('||').some((part) => {
    const least = numbersOf(part);
    if (major !== least[0]) return major > least[0] && part.includes('>=');
    return (minor - least[1] || patch - least[2]) >= 0;
  });
}

/** As in "20.19 or a later 20, or 24.0 or later". */
export const describeRange = (range) =>
  range
    .split('||')
    .map(numbersOf)
    .map(([major, minor], at, all) => `${major}.${minor} or ${at < all.length - 1 ? `a later ${major}` : 'later'}`)
    .join(', or ');
