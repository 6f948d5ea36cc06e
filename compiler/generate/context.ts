import type { LocalFacts } from "../analysis/locals.ts";
import { describingHandler } from "../analysis/mentions.ts";
import { variableName } from "../analysis/names.ts";
import type { Field, HandlerInfo, Program, ScriptInfo } from "../analysis/program.ts";
import type { Slot } from "../analysis/slot.ts";
import { nameOf, spellType, type Type } from "../analysis/types.ts";
import type { Expression, Name, Place, Statement } from "../syntax/tree.ts";
import { eventKeys } from "../vocabulary/index.ts";
import { argumentList, type Code, code, type Line, quoted } from "./code.ts";
import type { CommentTrail } from "./comments.ts";

/** Something that a script names, which may not be there. */
export interface Finding extends Place {
  readonly kind: "unsupported" | "remembered" | "handler" | "variable" | "member" | "marker";
  readonly term: string;
}

export interface Local {
  readonly name: Name;
  js: string;
  readonly slot: Slot;
  readonly facts?: LocalFacts;
  readonly isParameter: boolean;
}

export interface Mode {
  /** TypeScript for people, or else JavaScript to run. */
  readonly isPort: boolean;
  /** Running code reports each line as it comes to it. */
  readonly reportsLines?: boolean;
  /** Text that a movie runs has no declarations, so a name that it does not know is a global. */
  readonly isSnippet?: boolean;
}

/** What a piece of output needs from outside itself. */
export class Needs {
  /** From "exitframe". */
  readonly values = new Set<string>();
  readonly types = new Set<string>();
  /** From the runtime's `compiled`, which only running code uses. */
  readonly support = new Set<string>();
  /** Constants at the top of the module, by name. */
  readonly constants = new Map<string, string>();
  readonly scripts = new Set<ScriptInfo>();
  readonly scriptTypes = new Set<ScriptInfo>();
  globals = false;

  spell(type: Type): string {
    return spellType(type, (name) => {
      if (typeof name === "string") this.types.add(name);
      else this.scriptTypes.add(name);
      return nameOf(name);
    });
  }

  include(other: Needs): void {
    for (const key of ["values", "types", "support"] as const) for (const name of other[key]) this[key].add(name);
    for (const key of ["scripts", "scriptTypes"] as const) for (const script of other[key]) this[key].add(script);
    for (const [name, value] of other.constants) this.constants.set(name, value);
    this.globals ||= other.globals;
  }
}

export interface Loop {
  /** Each turn must let time pass. */
  waits: boolean;
  /** How many turns it takes, where its limits say. Otherwise 1. */
  readonly turns: number;
  /** Something that it calls draws the stage. */
  draws: boolean;
}

/** The state of generating one handler, once. */
export class Context {
  readonly lines: Line[] = [];
  readonly findings: Finding[] = [];
  /** Outer names that the code uses, which no local may hide. */
  readonly outerNames = new Set<string>();
  /** Expressions whose values have been put in temporaries. */
  readonly computed = new Map<Expression, Code>();
  /** What TypeScript has narrowed to one literal, and so would refuse to compare with another. */
  narrowed: ReadonlySet<string> = new Set();
  readonly unported = new Set<string>();
  readonly loops: Loop[] = [];
  /** The locals that a port declares at each statement. */
  readonly declarations = new Map<Statement, Local[]>();
  depth = 0;
  line = 0;
  /** What the next line must begin with. */
  prefix = "";
  callsHandlers = false;
  /** It has called `puppetTransition`, so drawing the stage takes time. */
  expectsTransition = false;
  usesReceiver = false;
  /** Variables in which running code holds an operand for a moment. */
  readonly scratch = new Set<string>();
  /** The statement being generated is the last that its handler runs. */
  isLast = false;
  /** The expression being generated reads a local whose type TypeScript narrows. */
  readsUnion = false;
  readonly isPort: boolean;
  #temporaries = 0;

  constructor(
    readonly program: Program,
    readonly handler: HandlerInfo,
    readonly mode: Mode,
    readonly locals: ReadonlyMap<string, Local>,
    /** Slots that belong to one expression, and must outlast this attempt. */
    readonly itemSlots: Map<Expression, Slot>,
    readonly needs: Needs,
    readonly comments?: CommentTrail,
  ) {
    this.isPort = mode.isPort;
  }

  /** The player asks for a behavior's descriptions as it attaches it, and needs the answer at once. */
  get canWait(): boolean {
    return this.handler.tree.name.key !== describingHandler;
  }

  /** Nothing runs after this statement but the player, which itself finishes whatever the statement has begun. */
  get endsEvent(): boolean {
    const { key } = this.handler.tree.name;
    const { mentions, foreignWords, hasUnknownScripts } = this.program;
    const mayBeCalled = mentions.called.has(key) || mentions.asData.has(key) || mentions.mayRun(key);
    return this.isLast && eventKeys.has(key) && !mayBeCalled && !foreignWords.has(key) && !hasUnknownScripts;
  }

  emit(text: string): void {
    this.lines.push({ depth: this.depth, text: this.prefix + text, from: this.line, comment: undefined });
    this.prefix = "";
  }

  /** The set is replaced, never changed, so that a branch can keep the one from before it. */
  narrow(text: string): void {
    if (this.isPort && !this.narrowed.has(text)) this.narrowed = new Set(this.narrowed).add(text);
  }

  widen(text: string): void {
    if (this.narrowed.has(text)) this.narrowed = new Set([...this.narrowed].filter((other) => other !== text));
  }

  indented(generate: () => void): void {
    this.depth += 1;
    generate();
    this.depth -= 1;
  }

  /** The name of one of the runtime's exports. */
  use(name: string): string {
    this.needs.values.add(name);
    return this.outer(name);
  }

  outer(name: string): string {
    this.outerNames.add(name);
    return name;
  }

  useScript(script: ScriptInfo): string {
    this.needs.scripts.add(script);
    return this.outer(script.js);
  }

  support(name: string): string {
    this.needs.support.add(name);
    return `$${name}`;
  }

  /** Calls one of the runtime's exports. */
  call(name: string, args: readonly Code[], type: Type): Code {
    return code(`${this.use(name)}(${argumentList(args)})`, type);
  }

  /** A constant at the top of a running module. */
  hoist(kind: string, key: string, value: string): string {
    const name = `$${kind}$${/\W/.test(key) ? key.replace(/\W/g, (character) => `$${character.charCodeAt(0)}$`) : key}`;
    this.needs.constants.set(name, value);
    return name;
  }

  temporary(hint: string): string {
    this.#temporaries += 1;
    if (!this.isPort) return `$${hint}${this.#temporaries}`;
    const taken = (name: string): boolean => this.locals.has(name.toLowerCase()) || this.outerNames.has(name);
    let name = hint;
    for (let number = 2; taken(name); number++) name = `${hint}${number}`;
    return this.outer(variableName(name, taken));
  }

  find(kind: Finding["kind"], term: string, { line, column }: Place): void {
    if (!this.isPort) return;
    this.findings.push({ kind, term, line, column });
    if (kind === "unsupported") this.unported.add(term);
  }

  /** What the line that is being written could not port. */
  takeUnported(): string[] {
    const terms = [...this.unported];
    this.unported.clear();
    return terms;
  }

  /** What a bare name stands for. */
  resolve(name: Name): { local: Local } | { property: Field } | { global: Field } | undefined {
    const { key } = name;
    const local = this.locals.get(key);
    if (local) return { local };
    const property = this.handler.owner.properties.get(key);
    if (property) return { property };
    const global = isGlobalIn(this.handler, key) ? this.program.globals.get(key) : undefined;
    return global && { global };
  }

  globalText({ name, js }: Field): string {
    if (!this.isPort)
      return `${this.hoist("global", name.key, `new ${this.support("Global")}(${quoted(name.text)})`)}.value`;
    this.needs.globals = true;
    return `${this.outer("game")}.${js}`;
  }
}

export function isGlobalIn({ owner, tree }: HandlerInfo, key: string): boolean {
  return owner.globals.has(key) || tree.globals.some((name) => name.key === key);
}
