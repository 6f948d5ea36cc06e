/** Past these, a script is refused with an error at the place. */
export const sourceLimits = {
  /** Of one script. */
  characters: 20_000_000,
  /** Of brackets inside brackets, and of blocks inside blocks. */
  nesting: 200,
  /** Operators and dots that lead to one value, as in `a + b + c`. Each 200 of `&` and `&&` count as one, after the first 200. */
  chain: 1000,
  /** Of one call, or items of one list literal. */
  arguments: 30_000,
  /** Reported for one script. */
  errors: 200,
} as const;
