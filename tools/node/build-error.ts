import { stripVTControlCharacters } from "node:util";
import { SyntaxErrors } from "../lingo/compile-movie.ts";
import { pathOfId } from "../vite/awkward-paths.ts";
import { InputError } from "./input-error.ts";
import { noRoomForScratch } from "./system-error.ts";

interface BundlerError {
  readonly message: string;
  readonly id?: string;
  readonly loc?: { readonly file?: string; readonly line: number; readonly column: number };
}

/** A bundler's failure, as a fault at a place in the user's own file. */
export function asInputError(error: unknown, fallbackFile: string): unknown {
  const noRoom = error instanceof InputError ? undefined : noRoomForScratch(error);
  if (noRoom) return noRoom;
  const [first] = (error as { errors?: BundlerError[] }).errors ?? [];
  if (!first) return error;
  if (first instanceof InputError || first instanceof SyntaxErrors) return first;
  const [headline = ""] = stripVTControlCharacters(first.message).split("\n");
  const problem = headline.replace(/^\[\w+\] (Error: )?/, "");
  return new InputError(
    pathOfId(first.loc?.file ?? first.id ?? fallbackFile),
    pathOfId(problem),
    first.loc?.line,
    (first.loc?.column ?? 0) + 1,
  );
}
