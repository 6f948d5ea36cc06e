import type { Analysis } from "../analysis/index.ts";
import { quoted } from "../quoting.ts";
import { variableName } from "../resolve/names.ts";
import type { Body, Loop, Variable } from "../resolve/tree.ts";
import type { Name, Place } from "../syntax/tree.ts";
import { runtimeExports } from "../vocabulary/index.ts";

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

  constructor(
    readonly analysis: Analysis,
    /** The code reports each line as it comes to it. */
    readonly reportsLines: boolean,
    /** It notes the type of each value that it reads. */
    readonly notesTypes: boolean,
  ) {}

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
    const name = `$${kind}$${/\W/.test(key) ? key.replace(/\W/g, (character) => `$${character.charCodeAt(0)}$`) : key}`;
    if (!this.constants.has(name)) this.constants.set(name, value());
    return name;
  }

  symbol({ key, text }: Name): string {
    return this.hoist("symbol", key, () => {
      this.symbols.add(text);
      return `${this.use("symbol")}(${quoted(text)})`;
    });
  }
}

const outerNames = new Set(["Math", "Number", "args"]);

/** The state of writing one handler. Every expression that is written binds as tightly as a call. */
export class Emitter {
  /** Variables that hold an operand for a moment. */
  readonly scratch = new Set<string>();
  readonly #names = new Map<Variable, string>();
  loop: Loop | undefined;
  usesMe = false;
  #temporaries = 0;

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
    return `${module.hoist("global", name.key, () => `new ${module.support("Global")}(${quoted(name.text)})`)}.value`;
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
