/**
 * Marsaglia's xorshift128, seeded and scaled as the original's picture generator does it (signed shifts, and a
 * multiplication that loses its low bits), because published games chose their seeds for the pictures that this gives.
 */
export function xorshift(seed: number): () => number {
  let last = seed;
  const state = [0, 1, 2, 3].map((index) => {
    last = 1812433253 * (last ^ (last >> 30)) + index;
    return last;
  });
  return () => {
    const [oldest, newest] = [state.shift() as number, state[2] as number];
    const mixed = oldest ^ (oldest << 11);
    const next = newest ^ (newest >> 19) ^ mixed ^ (mixed >> 8);
    state.push(next);
    return next / 0x7fffffff;
  };
}

/** Java's string hash. */
export function hashOf(text: string): number {
  return text.split("").reduce((hash, unit) => (Math.imul(hash, 31) + unit.charCodeAt(0)) | 0, 0);
}
