const feedbackTaps = 0xa3000000;

/** Director's own generator: a 32-bit shift register, whose state is `the randomSeed`, and an integer hash of it. */
export class Random {
  constructor(public seed: number) {}

  /** An integer from 1 to `limit`. With a limit under 1, any integer. */
  next(limit: number): number {
    const register = this.seed | 0 || 1;
    this.seed = (register >>> 1) ^ (register & 1 ? feedbackTaps : 0);
    const hash = scramble(Math.imul(this.seed, 71));
    return ((limit > 0 ? (hash & 0x7fffffff) % limit : hash) + 1) | 0;
  }
}

function scramble(input: number): number {
  const n = fold(input);
  const cubic = Math.imul(Math.imul(Math.imul(n, n), 15731) + 789221, n) + 0xd208dd0d;
  return fold(((cubic & 0x7fffffff) + n) | 0);
}

function fold(n: number): number {
  return (((n << 13) ^ n) - (n >> 21)) | 0;
}
