/** Ancestors that never change, with which a script can be taken to extend another. */
import type { HandlerInfo, ScriptInfo } from "../resolve/program.ts";
import type { Variable } from "../resolve/tree.ts";

export class Lineage {
  readonly #heirs = new Map<ScriptInfo, ScriptInfo[]>();

  /** For each script that extends another, that other. */
  constructor(readonly bases: ReadonlyMap<ScriptInfo, ScriptInfo> = new Map()) {
    for (const script of bases.keys())
      for (const base of this.chainOf(script).slice(1))
        this.#heirs.set(base, [...(this.#heirs.get(base) ?? []), script]);
  }

  /** A script, and then those that it extends. */
  chainOf(script: ScriptInfo): ScriptInfo[] {
    const base = this.bases.get(script);
    return base ? [script, ...this.chainOf(base)] : [script];
  }

  /** A script, and all that extend it. */
  familyOf(script: ScriptInfo): ScriptInfo[] {
    return [script, ...(this.#heirs.get(script) ?? [])];
  }

  /** Whether `me` may be another object than the one whose handler is running. */
  answersForOthers(script: ScriptInfo): boolean {
    return script.mayBeAncestor && !this.#heirs.has(script);
  }

  /** Whether what it lacks is asked of an ancestor that is only known as the movie plays. */
  hasLooseAncestor(script: ScriptInfo): boolean {
    return (this.chainOf(script).at(-1) as ScriptInfo).properties.has("ancestor");
  }

  handlerOf(script: ScriptInfo, key: string): HandlerInfo | undefined {
    const base = this.bases.get(script);
    return script.handlers.get(key) ?? (base && this.handlerOf(base, key));
  }

  propertyOf(script: ScriptInfo, key: string): Variable | undefined {
    const base = this.bases.get(script);
    return script.properties.get(key) ?? (base && this.propertyOf(base, key));
  }
}
