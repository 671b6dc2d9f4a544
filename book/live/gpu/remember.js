// Keeps compiled shaders for as long as they are in use.

/** More than any page plays at once. */
const KEPT = 48;

/**
 * Makes a value once, and forgets the one that has gone unused for longest.
 * @template T
 * @param {Map<string, T>} kept
 * @param {string} key
 * @param {() => T} make
 */
export function remember(kept, key, make) {
  const value = kept.get(key) ?? make();
  kept.delete(key);
  kept.set(key, value);
  if (kept.size > KEPT) kept.delete([...kept.keys()][0]);
  return value;
}
