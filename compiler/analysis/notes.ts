/** What the analysis notes on each node of the named tree. */
import type { HandlerInfo, ScriptInfo } from "../resolve/program.ts";
import type { Notes } from "../resolve/tree.ts";
import type { Name } from "../syntax/tree.ts";
import type { Term } from "../vocabulary/index.ts";
import type { TypeVariable } from "./type-variable.ts";
import { pendingType, type Type } from "./types.ts";

/** How the types settle a property, an index or a method, or arithmetic that a `shape` has a method for. */
export type Access =
  | { readonly by: "name" | "count" | "position" | "shape" }
  /** What `value` is given is known, and names nothing. */
  | { readonly by: "data" }
  | { readonly by: "field"; readonly js: string }
  | { readonly by: "key"; readonly key: Name }
  | { readonly by: "coordinate"; readonly position: number }
  | { readonly by: "term" | "core"; readonly term: Term }
  /** It is looked up, but `callee` takes it whenever `me` is the handler's own object. */
  | { readonly by: "this"; readonly callee: HandlerInfo }
  | { readonly by: "handler"; readonly callees: readonly HandlerInfo[]; readonly makes?: ScriptInfo };

declare module "../resolve/tree.ts" {
  interface Notes {
    type: Type;
    access: Access | undefined;
    /** Where its value is kept, if that is known: a variable, a property, a result, or the items of a list. */
    holder: TypeVariable | undefined;
    /** What it begins must finish before its handler goes on. */
    waits: boolean;
  }
}

export const blankNotes: Notes = { type: pendingType, access: undefined, holder: undefined, waits: false };
