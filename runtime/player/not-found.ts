import { LingoError, nearestName } from "../values/index.ts";

export function noSuchName(kind: string, name: string, candidates: Iterable<string>): string {
  const nearest = nearestName(name, [...candidates]);
  return `There is no ${kind} named "${name}".${nearest === undefined ? "" : ` Did you mean "${nearest}"?`}`;
}

export function notFound(kind: string, name: string, candidates: Iterable<string>): LingoError {
  return new LingoError(noSuchName(kind, name, candidates));
}
