import type { MovieData } from "../../movie/data.ts";

/** A page's address on its host, however its visitor wrote it. */
export function pageAddress(): string {
  return location.pathname.replace(/(?<=\/)index\.html?$/, "");
}

/**
 * The name that a movie's saves are kept under, and then those that they may have had before. `place` is for a page that
 * has no other movie, and so knows it under any title.
 */
export function saveNames({ id, title, movieName }: MovieData, place?: string): [string, ...string[]] {
  const beside = `at:${location.pathname.replace(/[^/]*$/, "")}#${title ?? location.pathname}`;
  const own = [id && `id:${id}`, place && `at:${place}`, beside].filter(Boolean) as [string];
  // Version 0.1.0 went by the title, which an import takes from its file.
  const untitled = title === undefined ? [location.pathname, pageAddress()] : [title];
  return [...own, ...untitled, ...(movieName ? [movieName.replace(/\.\w+$/, "")] : [])];
}
