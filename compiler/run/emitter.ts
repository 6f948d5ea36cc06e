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
  /** From "exitframe", and from the `compiled` of "exitframe/unstable". */
  readonly imports = new Set<string>();
  readonly supports = new Set<string>();
  /** Constants at its top, by name. */
  readonly constants = new Map<string, string>();
  readonly symbols = new Set<string>();

  /** The code reports each line as it comes to it. */
  readonly reportsLines: boolean;
  /** It counts the runs of these lines, of each handler. */
  readonly countsLines: boolean;
  readonly countedLines = new Map<string, Set<number>>();

  constructor(
    readonly analysis: Analysis,
    { reportsLines = false, countsLines = false },
  ) {
    [this.reportsLines, this.countsLines] = [reportsLines, countsLines];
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
    // No two keys get the same name.
    const name = `$${kind}$${key.replace(/\W/g, (character) => `$${character.charCodeAt(0)}$`)}`;
    if (!this.constants.has(name)) this.constants.set(name, value());
    return name;
  }

  symbol({ key, text }: Name): string {
    return this.hoist("symbol", key, () => {
      this.symbols.add(text);
      return `${this.use("symbol")}(${quoted(text)})`;
    });
  }

  globalSlot({ key, text }: Name): string {
    return this.hoist("global", key, () => `${this.support("slotOf")}(${quoted(text)})`);
  }
}

const outerNames = new Set(["Math", "Number", "args"]);

/** The state of writing one handler. Every expression that is written binds as tightly as a call. */
export class Emitter {
  /** The variables that the handler needs besides its own, each with any value that it starts with. */
  readonly extras = new Set<string>();
  /** The line and the column of each place that has been marked, in turn. */
  readonly places: number[] = [];
  readonly #names = new Map<Variable, string>();
  loop: Loop | undefined;
  #temporaries = 0;

  constructor(
    readonly module: Module,
    readonly body: Body,
  ) {
    this.places.push(body.handler.tree.name.line, 1);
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
    this.extras.add(`$globals = ${module.support("current")}.globals`);
    return `$globals[${module.globalSlot(name)}]`;
  }

  /** Calls one of the runtime's exports. */
  call(name: string, ...args: string[]): string {
    return `${this.module.use(name)}(${args.join(", ")})`;
  }

  /** The code keeps the number of its place in a variable, which costs nothing until an error reads it. */
  at({ line, column }: Place): string {
    const { places } = this;
    if (places.at(-2) !== line || places.at(-1) !== column) places.push(line, column);
    return `$at = ${places.length / 2 - 1}`;
  }

  /** The same where a line begins, which a listener is told of. */
  mark(place: Place): string {
    const { reportsLines, countsLines, countedLines } = this.module;
    if (!countsLines && !reportsLines) return this.at(place);
    const { key } = this.body.handler.tree.name;
    countedLines.set(key, (countedLines.get(key) ?? new Set()).add(place.line));
    if (reportsLines) return `${this.at(place)}, $reached($file, ${place.line}, $locals)`;
    return `${this.at(place)}, $runs[${place.line}]++`;
  }
}
