import { type CompareOptions, compareMovies } from "../compare/compare-movies.ts";
import { withProgress } from "../node/progress.ts";
import { printable } from "./failure.ts";

export async function compare(a: string, b: string, options: CompareOptions): Promise<void> {
  const { isAlike, report } = await withProgress(() => compareMovies(a, b, options));
  if (!isAlike) process.exitCode = 1;
  (isAlike ? console.log : console.error)(printable(report));
}
