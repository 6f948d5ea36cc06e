import type { Analysis } from "../analysis/index.ts";
import { quoted } from "../quoting.ts";
import { variableName } from "../resolve/names.ts";
import type { Body, Loop, Variable } from "../resolve/tree.ts";
import type { Name, Place } from "../syntax/tree.ts";
import { runtimeExports } from "../vocabulary/index.ts";
import type { Layout } from "./layouts.ts";
import { nameFor } from "./marks.ts";
import type { Plan } from "./plan.ts";

/** One script's JavaScript, as far as it has been written. */
export class Module {
  readonly lines: string[] = [];
  /** For each line, the line of Lingo that it comes from. */
  readonly lineMap: (number | undefined)[] = [];
  /** From "exitframe", and from its `compiled`. */
  readonly imports = new Set<string>();
  readonly supports = new Set<string>();
  /** Constants at its top, by name. */
  readonly constants = new Map<string, string>();
  readonly symbols = new Set<string>();
  readonly analysis: Analysis;
  /** The constant for each list of keys. */
  readonly #layouts = new Map<string, string>();

  constructor(
    readonly plan: Plan,
    /** The code reports each line as it comes to it. */
    readonly reportsLines: boolean,
    /** It notes the type of each value that it reads. */
    readonly notesTypes: boolean,
  ) {
    this.analysis = plan.analysis;
  }

  write(text: string, from?: number): void {
    this.lines.push(text);
    this.lineMap.push(from);
  }

  use(name: string): string {
    this.imports.add(name);
    return name;
  }

  support(name: string): string {
    this.supports.add(name);
    return `$${name}`;
  }

  hoist(kind: string, key: string, value: () => string): string {
    const name = nameFor(kind, key);
    if (!this.constants.has(name)) this.constants.set(name, value());
    return name;
  }

  symbol({ key, text }: Name): string {
    return this.hoist("symbol", key, () => {
      this.symbols.add(text);
      return `${this.use("symbol")}(${quoted(text)})`;
    });
  }

  layout(keys: Layout): string {
    const joined = keys.map(({ key }) => key).join();
    const name = this.#layouts.get(joined) ?? `$layout${this.#layouts.size}`;
    if (!this.#layouts.has(joined))
      this.constants.set(name, `${this.support("layoutOf")}([${keys.map((key) => this.symbol(key)).join(", ")}])`);
    this.#layouts.set(joined, name);
    return name;
  }

  globalSlot({ key, text }: Name): string {
    return this.hoist("global", key, () => `${this.support("slotOf")}(${quoted(text)})`);
  }
}

const outerNames = new Set(["Math", "Number", "args"]);
/** More than this in one statement would cost the engine more in registers than they save in calls. */
const mostScratch = 64;

/** The state of writing one handler. Every expression that is written binds as tightly as a call. */
export class Emitter {
  /** The variables that the handler needs besides its own, each with any value that it starts with. */
  readonly extras = new Set<string>();
  readonly #names = new Map<Variable, string>();
  loop: Loop | undefined;
  #temporaries = 0;
  #scratchInUse = 0;

  constructor(
    readonly module: Module,
    public body: Body,
  ) {
    this.enter(body);
  }

  /** Goes on with another tree of the same handler, whose variables get the same names. */
  enter(body: Body): void {
    this.body = body;
    const names = new Set([body.handler.owner.js]);
    const isTaken = (name: string): boolean => names.has(name) || runtimeExports.has(name) || outerNames.has(name);
    for (const variable of [...body.parameters, ...body.locals]) {
      const name = variableName(variable.name.text, isTaken);
      names.add(name);
      this.#names.set(variable, name);
    }
  }

  /** Whether the code is likely to run often, and so is worth quick paths that make it longer. */
  get isHot(): boolean {
    return this.hasScratch && (this.loop !== undefined || this.module.plan.hot.has(this.body.handler));
  }

  get hasScratch(): boolean {
    return this.#scratchInUse < mostScratch;
  }

  /** A variable that holds an operand until the end of its statement. */
  scratch(): string {
    const name = `$${this.#scratchInUse++}`;
    this.extras.add(name);
    return name;
  }

  beginStatement(): void {
    this.#scratchInUse = 0;
  }

  /** Evaluates operands once and in order, for code that names each as often as it likes. */
  holding<const Texts extends readonly string[]>(
    operands: Texts,
    write: (names: { readonly [Index in keyof Texts]: string }) => string,
  ): string {
    let steps = "";
    const names = operands.map((text) => {
      // Nothing but `do` can change a local variable in the middle of an expression.
      if (!this.body.handler.runsText && /^[a-z_$][\w$]*$/i.test(text)) return text;
      if (/^\d+$/.test(text)) return `(${text})`;
      const name = this.scratch();
      steps += `${name} = ${text}, `;
      return name;
    });
    return `(${steps}${write(names as { [Index in keyof Texts]: string })})`;
  }

  /** A part of the running player, which is fetched as the handler begins. */
  ofPlayer(name: string, path: string): string {
    this.extras.add(`${name} = ${this.module.support("running")}().${path}`);
    return name;
  }

  temporary(hint: string): string {
    return `$${hint}${++this.#temporaries}`;
  }

  bind(variable: Variable, text: string): string {
    this.#names.set(variable, text);
    return text;
  }

  variable(variable: Variable): string {
    const { module } = this;
    const { scope, name, js } = variable;
    if (scope === "property") return `this.${js}`;
    if (scope !== "global") return this.#names.get(variable) as string;
    return `${this.ofPlayer("$globals", "globals.values")}[${module.globalSlot(name)}]`;
  }

  /** Calls one of the runtime's exports. */
  call(name: string, ...args: string[]): string {
    return `${this.module.use(name)}(${args.join(", ")})`;
  }

  /** The code keeps its place in two variables, which cost nothing until an error reads them. */
  mark({ line, column }: Place): string {
    const place = `$line = ${line}, $column = ${column}`;
    return this.module.reportsLines ? `${place}, $reached($file, ${line}, $locals)` : place;
  }
}
