/** An edit is a list of changes to a movie's data. An operation makes one, and changes nothing itself. */
import type { MovieData } from "../runtime/movie/data.ts";

export type Path = readonly (string | number)[];

/** Every path of an edit leads into the data as it was before that edit. */
export interface Change {
  readonly path: Path;
  /** With none, the field or the item is removed. */
  readonly value?: unknown;
  /** The value goes before the array's item at this path, and not in its place. */
  readonly inserts?: boolean;
}

export type Content = string | Uint8Array;

export interface Edit {
  /** It completes "Undo": "move sprite 3". */
  readonly label: string;
  readonly changes: readonly Change[];
  /** New files, by their paths from the movie's folder. */
  readonly files?: Readonly<Record<string, Content>>;
}

export type Operation = (data: MovieData) => Edit;

/** Why an edit cannot be made, worded for whoever asked for it. */
export class EditError extends Error {}

/** Puts items into a list that the movie may not have yet. */
export function insertions(
  path: Path,
  list: readonly unknown[] | undefined,
  values: readonly unknown[],
  index = list?.length ?? 0,
): Change[] {
  return list ? values.map((value) => ({ path: [...path, index], value, inserts: true })) : [{ path, value: values }];
}

/** Gives each item of a list its new value. One that gets none is removed, and one that is given back is left alone. */
export function eachChanged<T>(
  path: Path,
  list: readonly T[] | undefined,
  change: (item: T) => T | undefined,
): Change[] {
  return (list ?? []).flatMap((item, index) => {
    const value = change(item);
    return value === item ? [] : { path: [...path, index], value };
  });
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
