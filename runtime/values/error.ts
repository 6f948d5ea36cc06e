/** A fault in a movie's scripts, worded for their author. */
export class LingoError extends Error {
  override name = "LingoError";
}

/** A script has gone past one of the limits on size or time. Nothing may catch this and go on. */
export class LimitError extends LingoError {}

/** The candidate that `name` is most likely a slip for, if any is close. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = name.toLowerCase().slice(0, 100);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) >= bestDistance) continue;
    const distance = editDistance(wanted, candidate.toLowerCase(), bestDistance);
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

/** Swapping two neighbours counts as one edit, since that is how people mistype. It gives up at `limit`. */
function editDistance(a: string, b: string, limit: number): number {
  let older: number[] = [];
  let previous = [...Array(b.length + 1).keys()];
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? (older[j - 1] ?? 0) + 1 : Infinity;
      const replaced = (previous[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
      row.push(Math.min(replaced, swapped, (previous[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1));
    }
    if (Math.min(...row) >= limit) return limit;
    [older, previous] = [previous, row];
  }
  return previous[b.length] ?? 0;
}

/** Whether a script has gone wrong in a way that it may go on from. To use VOID as an object is a `TypeError` in a port. */
export function isScriptFault(thrown: unknown): thrown is Error {
  return thrown instanceof TypeError || (thrown instanceof LingoError && !(thrown instanceof LimitError));
}
