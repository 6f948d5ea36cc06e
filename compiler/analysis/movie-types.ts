/** The type variables of a movie's variables and handlers, and what has been proved of how they are reached. */
import type { HandlerInfo, Program, ScriptInfo } from "../resolve/program.ts";
import type { Body, Variable } from "../resolve/tree.ts";
import { ByName } from "./by-name.ts";
import { FixedTexts } from "./fixed-texts.ts";
import { Inference } from "./inference.ts";
import { Lineage } from "./lineage.ts";
import { Solver } from "./solver.ts";
import { anyVariable, TypeVariable } from "./type-variable.ts";
import { anyType, booleanType, objectType, pendingType, type Type, voidType } from "./types.ts";
import { UnknownCode } from "./unknown-code.ts";

export class MovieTypes {
  readonly solver: Solver;
  readonly byName: ByName;
  readonly unknownCode: UnknownCode;
  readonly fixedTexts: FixedTexts | undefined;
  readonly holders = new Map<Variable | HandlerInfo, TypeVariable>();
  /** The parameters that some direct call leaves out. */
  readonly omitted = new Set<Variable>();
  /** It holds something once a script may have put a float in a point or a rect that already exists. */
  readonly changedGeometry: TypeVariable;
  /** The scripts with an object that their `new` handler has not set up: the script itself, or one on a sprite. */
  readonly raw = new Set<ScriptInfo>();
  /** The handlers that can run. */
  readonly live = new Set<HandlerInfo>();
  readonly #started = new Set<HandlerInfo>();
  #hasFoundLive = false;

  /** Unless the sources are `isWhole`, handlers can be changed and called from anywhere, so only their locals have types. */
  constructor(
    readonly program: Program,
    readonly bodies: ReadonlyMap<HandlerInfo, Body>,
    readonly isWhole: boolean,
    /** The movie scripts whose handlers are methods of their objects. */
    readonly asClasses: ReadonlySet<ScriptInfo> = new Set(),
    readonly lineage = new Lineage(),
  ) {
    this.solver = new Solver({
      isCoarse: !isWhole,
      onEscape: (script) => this.byName.letEscape(script),
      onProgress: (done, total) => program.options.onProgress?.("Working out types", done, total),
    });
    this.changedGeometry = isWhole ? this.solver.variable() : new TypeVariable(undefined, booleanType);
    this.fixedTexts = isWhole ? new FixedTexts(program, bodies.values()) : undefined;
    this.byName = new ByName(this);
    this.unknownCode = new UnknownCode(this);
  }

  /** That of a variable, or of a handler's result. */
  of(held: Variable | HandlerInfo): TypeVariable {
    return this.holders.get(held) ?? anyVariable;
  }

  parametersOf(handler: HandlerInfo): readonly Variable[] {
    return this.bodies.get(handler)?.parameters ?? [];
  }

  /** The type of `me` in a script's handlers. */
  receiverOf(script: ScriptInfo, isThis = false): Type {
    const { lineage, solver } = this;
    const own = lineage.familyOf(script).reduce((all: Type, each) => solver.join(all, objectType(each)), pendingType);
    return isThis || !lineage.answersForOthers(script) ? own : solver.join(anyType, own);
  }

  /** Something may call a handler, so it is read for types. */
  reach(handler: HandlerInfo): void {
    if (!this.isWhole || this.#started.has(handler)) return;
    this.#started.add(handler);
    if (!this.#hasFoundLive) this.live.add(handler);
    new Inference(this, this.bodies.get(handler) as Body);
  }

  /** The handlers that nothing has been found to call. From now on, none that is reached counts as live. */
  unreached(): HandlerInfo[] {
    this.#hasFoundLive = true;
    return this.program.handlers().filter((handler) => !this.#started.has(handler));
  }

  useRaw(script: ScriptInfo): void {
    if (!this.isWhole || this.raw.has(script)) return;
    this.raw.add(script);
    for (const owner of this.lineage.chainOf(script))
      for (const property of owner.properties.values()) if (!property.isInherited) this.of(property).add(voidType);
  }
}
