/** A compiled script, as Director stores it. Its texts have one character for each byte, and are decoded last. */
import { strFromU8 } from "fflate";
import type { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import { type Instruction, readInstructions } from "./instructions.ts";

export type Literal = string | { readonly integer: number } | { readonly float: number } | undefined;

export interface CompiledHandler {
  /** Nothing for statements that stand outside any handler. */
  readonly name: string | undefined;
  readonly parameters: readonly string[];
  readonly locals: readonly string[];
  readonly globals: readonly string[];
  instructions(): Instruction[];
}

export interface CompiledScript {
  readonly properties: readonly string[];
  readonly globals: readonly string[];
  readonly handlers: readonly CompiledHandler[];
  literal(index: number): Literal;
  name(index: number): string;
  /** The index of a variable or a literal is stored multiplied by this. */
  readonly stride: number;
  readonly version: number;
  /** A Director 4 factory is compiled apart from the script that it is written in. */
  readonly factory?: { readonly name: string; readonly script: number };
}

/** What a cast's scripts have in common. */
export interface ScriptContext {
  readonly names: readonly string[];
  /** The chunk of each script, whose numbers count from 1. */
  readonly chunks: readonly number[];
  readonly version: number;
  /** Director 8.5 changed the layout, and marks that by the tag LctX. Later versions can still save the older one. */
  readonly isWide: boolean;
}

const FLAGS = { factory: 1 << 4, looseStatements: 1 << 9 };
const LITERAL_TYPES = { string: 1, integer: 4, float: 9 };

export function readContext(
  context: Bytes,
  namesChunk: (id: number) => Bytes,
  version: number,
  isWide: boolean,
): ScriptContext {
  const entries = context.slice(context.u16(16), context.u32(8) * 12);
  const chunks = Array.from({ length: entries.length / 12 }, (_, index) => entries.i32(index * 12 + 4));
  const table = namesChunk(context.i32(32));
  const names: string[] = [];
  for (let at = table.u16(16); names.length < table.u16(18); at += 1 + table.u8(at))
    names.push(strFromU8(table.pascal(at), true));
  return { names, chunks, version, isWide };
}

export function readScript(chunk: Bytes, { names, version, isWide }: ScriptContext): CompiledScript {
  // Tables that overlapped could make a small chunk take any amount of time.
  let unread = chunk.length;
  const part = (at: number, length: number): Bytes => {
    unread -= length;
    if (unread < 0) throw new ImportError("has a damaged script");
    return chunk.slice(length === 0 ? 0 : at, length);
  };
  const name = (index: number): string => {
    if (names[index] === undefined) throw new ImportError(`has no name ${index}`);
    return names[index];
  };
  /** The count is at `at`, and the table's place after it. */
  const namesAt = (at: number, unnamed?: (index: number) => string): string[] => {
    const table = part(chunk.u32(at + 2), chunk.u16(at) * 2);
    return Array.from(
      { length: table.length / 2 },
      (_, index) => names[table.i16(index * 2)] ?? unnamed?.(index) ?? [],
    ).flat();
  };
  const flags = chunk.u32(38);
  const handlers = Array.from({ length: chunk.u16(72) }, (_, index): CompiledHandler => {
    const at = chunk.u32(74) + index * (isWide ? 46 : 42);
    const code = part(chunk.u32(at + 8), chunk.u32(at + 4));
    return {
      name: index === 0 && flags & FLAGS.looseStatements ? undefined : name(chunk.i16(at)),
      parameters: namesAt(at + 12, (number) => (number === 0 ? "me" : `parameter${number + 1}`)),
      locals: namesAt(at + 18, (number) => `local${number + 1}`),
      globals: namesAt(at + 24),
      instructions: () => readInstructions(code),
    };
  });
  return {
    properties: namesAt(60),
    globals: namesAt(66),
    handlers,
    literal: (index) => readLiteral(chunk, index, version),
    name,
    stride: isWide ? 1 : version >= 5 ? 8 : 6,
    version,
    factory: flags & FLAGS.factory ? { name: name(chunk.i16(48)), script: chunk.i16(22) + 1 } : undefined,
  };
}

function readLiteral(chunk: Bytes, index: number, version: number): Literal {
  if (!(index < chunk.u16(78))) throw new ImportError(`has no constant ${index}`);
  const record = version >= 5 ? chunk.slice(chunk.u32(80) + index * 8, 8) : chunk.slice(chunk.u32(80) + index * 6, 6);
  const [type, value] = [record.u16(record.length - 6), record.i32(record.length - 4)];
  if (type === LITERAL_TYPES.integer) return { integer: value };
  const at = chunk.u32(88) + value;
  const content = chunk.slice(at + 4, chunk.u32(at));
  if (type === LITERAL_TYPES.string) return strFromU8(content.data.subarray(0, -1), true);
  if (type === LITERAL_TYPES.float) return { float: content.length === 10 ? content.f80(0) : content.f64(0) };
  return undefined;
}
