/** Bytecode says of each variable what kind it is. Text says so only by declarations, which must give each name the same kind. */
import { constantNamed } from "../../runtime/values/index.ts";
import { ImportError } from "../import-error.ts";
import type { CompiledHandler } from "./compiled-script.ts";

const keyOf = (name: string): string => name.toLowerCase();

/** A script's own declarations, by key. */
export interface Declarations {
  readonly properties: Map<string, string>;
  readonly globals: ReadonlySet<string>;
}

/** One handler's. A declaration hides a parameter or a local of its name, unless it came below the handler. */
export class Variables {
  /** The globals that it must declare itself, by key. */
  readonly declared: Map<string, string>;
  /** As its heading must name them. */
  readonly parameters: string[];

  constructor(
    private readonly handler: CompiledHandler,
    private readonly script: Declarations,
  ) {
    this.declared = new Map(handler.globals.map((name) => [keyOf(name), name]));
    this.parameters = [...handler.parameters];
  }

  parameter(index: number): string {
    this.parameters[index] = this.#own(this.handler.parameters, index);
    return this.parameters[index];
  }

  local(index: number): string {
    return this.#own(this.handler.locals, index);
  }

  global(name: string): string {
    if (this.script.properties.has(keyOf(name))) return `_global.${name}`;
    if (!this.#isDeclared(name) && !constantNamed(keyOf(name))) this.declared.set(keyOf(name), name);
    return name;
  }

  property(name: string): string {
    if (keyOf(name) !== "me" && !this.script.properties.has(keyOf(name))) this.script.properties.set(keyOf(name), name);
    return name;
  }

  isKnown(name: string): boolean {
    const { parameters, locals } = this.handler;
    return this.#isDeclared(name) || [...parameters, ...locals, "me"].some((own) => keyOf(own) === keyOf(name));
  }

  /** For a name that Director looked up as the movie played. Where the handler has no such variable, it found a global. */
  byName(name: string): string {
    return this.isKnown(name) ? name : this.global(name);
  }

  #isDeclared(name: string): boolean {
    return [this.script.properties, this.script.globals, this.declared].some((names) => names.has(keyOf(name)));
  }

  #own(names: readonly string[], index: number): string {
    const name = names[index];
    if (name === undefined) throw new ImportError(`has no variable ${index}`);
    return this.#isDeclared(name) ? `${name}_local` : name;
  }
}
