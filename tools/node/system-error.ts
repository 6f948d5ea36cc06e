import { getSystemErrorMap } from "node:util";

/** The system's own words for why it refused, such as "permission denied". Nothing for any other error. */
export function causeOf(error: unknown): string | undefined {
  const { errno } = error as NodeJS.ErrnoException;
  return errno === undefined ? undefined : getSystemErrorMap().get(-Math.abs(errno))?.[1];
}
