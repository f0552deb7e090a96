/**
 * Whether a version is in a range such as `^20.19.0 || >=24.0.0`. This runs before anything is
 * installed, so it cannot use the semver package.
 * @param {string} range
 * @param {string} version
 */
export function isWithin(range, version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return range.split('||').some((part) => {
    const [least = 0, leastMinor = 0] = (part.match(/\d+/g) ?? []).map(Number);
    return major === least ? minor >= leastMinor : major > least && part.includes('>=');
  });
}
