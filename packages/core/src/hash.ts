/** MurmurHash3's finaliser, after which every bit depends on every other. Saved models rest on it. */
export function avalanche(state: number): number {
  let hash = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}
