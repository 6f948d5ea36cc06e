/** One look over a whole program, for the ways that it names handlers and properties as data. */
import type { Expression, ExpressionOf, HandlerTree, Name, Statement } from "../syntax/tree.ts";
import { eachStatement, eachWithin, expressionsOf } from "../syntax/walk.ts";
import {
  isCallOfValue,
  isEvaluation,
  type ShownLocals,
  shownLocals,
  showsLocalsToValue,
  wordsIn,
} from "./shown-locals.ts";

/** For each function that sends a message, the position of the message's name and of its first argument. */
export const senders: ReadonlyMap<string, { message: number; args: number }> = new Map([
  ["sendsprite", { message: 1, args: 2 }],
  ["sendallsprites", { message: 0, args: 1 }],
  ["tell", { message: 1, args: 2 }],
  ["call", { message: 0, args: 2 }],
  ["callancestor", { message: 0, args: 2 }],
]);

export const describingHandler = "getpropertydescriptionlist";

/** What one handler does that changes how it must be compiled. */
export interface Traits {
  /** It uses `param` or `the paramCount`. */
  isVariadic: boolean;
  /** It runs text that may read or set any of its variables. */
  runsText: boolean;
  shown: ShownLocals | undefined;
  /** It goes to another movie, whose movie scripts then take its calls. */
  changesMovie: boolean;
  /** The scripts that it names as it sets `ancestor`. */
  readonly ancestorTitles: string[];
  /** What it calls with something other than `me` as the first argument. */
  readonly callsWithoutMe: string[];
}

function noteTraits(node: ExpressionOf<"call" | "the">, traits: Traits): void {
  const { key } = node.name;
  traits.isVariadic ||= key === "param" || key === "paramcount";
  if (node.kind !== "call") return;
  const [first] = node.args;
  traits.runsText ||= key === "do";
  traits.changesMovie ||= (key === "go" || key === "play") && node.args.length > 1;
  if (first && !(first.kind === "name" && first.name.key === "me")) traits.callsWithoutMe.push(key);
}

export class Mentions {
  /** The first spelling of each symbol, which is how Director prints it. */
  readonly symbols = new Map<string, string>();
  /** Names that a script holds as a symbol or a string, and so may call or look up in ways that cannot be followed. */
  readonly asData = new Set<string>();
  /** The keys of property lists. */
  readonly keys = new Set<string>();
  /** The names that are set after a dot, which may be keys too. */
  readonly setByDot = new Set<string>();
  /** The globals that are reached as `_global.name`, with no declaration. */
  readonly globals: Name[] = [];
  /** Every name but a variable's: those of calls, properties and symbols. */
  readonly names = new Set<string>();
  /** Every handler that is called by name. */
  readonly called = new Set<string>();
  /** The strings that name scripts in statements that set `ancestor`. */
  readonly ancestors = new Set<string>();
  hasUnknownAncestor = false;
  readsResult = false;
  /** It uses `value`. */
  evaluatesText = false;
  /** It gives statements to the player or to another movie to run, as `the keyDownScript` does. */
  handsOverStatements = false;
  /** What each `do` is given. */
  readonly doneTexts: { readonly handler: HandlerTree; readonly text: Expression | undefined }[] = [];
  /** The handlers that set a `scriptText`. */
  readonly scriptWriters: HandlerTree[] = [];
  readonly traits = new Map<HandlerTree, Traits>();
  readonly #strings: string[] = [];
  #words: ReadonlySet<string> | undefined;
  readonly #accountedFor = new Set<Expression>();

  /** The words inside its strings. */
  get words(): ReadonlySet<string> {
    this.#words ??= new Set(wordsIn(this.#strings.join(" ")));
    return this.#words;
  }

  addHandler(tree: HandlerTree): void {
    const describes = tree.name.key === describingHandler;
    const traits: Traits = {
      isVariadic: false,
      runsText: false,
      shown: undefined,
      changesMovie: false,
      ancestorTitles: [],
      callsWithoutMe: [],
    };
    const evaluations: Expression[] = [];
    const visit = (node: Expression): void => {
      if (node.kind === "name" || node.kind === "integer") return;
      if ("name" in node) this.names.add(node.name.key);
      if (node.kind === "call" || node.kind === "the") noteTraits(node, traits);
      if (node.kind === "call" && node.name.key === "do") this.doneTexts.push({ handler: tree, text: node.args[0] });
      if (node.kind === "method" && node.name.key === "do") this.doneTexts.push({ handler: tree, text: undefined });
      if (isEvaluation(node)) evaluations.push(node);
      this.#expression(node, describes);
    };
    eachStatement(tree.body, (statement) => {
      this.#statement(statement, tree, traits);
      for (const node of expressionsOf(statement)) eachWithin(node, visit);
    });
    this.evaluatesText ||= evaluations.length > 0;
    if (evaluations.length > 0 && showsLocalsToValue(tree)) {
      traits.runsText ||= !evaluations.every(isCallOfValue);
      if (!traits.runsText) traits.shown = shownLocals(tree);
    }
    if (this.#accountedFor.size > 0) this.#accountedFor.clear();
    this.traits.set(tree, traits);
  }

  #statement(statement: Statement, handler: HandlerTree, traits: Traits): void {
    if (statement.kind === "case")
      for (const label of statement.clauses.flatMap(({ labels }) => labels)) this.#accountFor(label);
    if (statement.kind !== "assign" || !("name" in statement.target)) return;
    const { key } = statement.target.name;
    if (statement.target.kind === "the" && key.endsWith("script")) this.handsOverStatements = true;
    if (statement.target.kind === "property") this.setByDot.add(key);
    if (key === "scripttext") this.scriptWriters.push(handler);
    if (key !== "ancestor") return;
    const names = stringsIn(statement.value);
    traits.ancestorTitles.push(...names);
    for (const name of names) this.ancestors.add(name.toLowerCase());
    if (names.length === 0 && !isVoid(statement.value)) this.hasUnknownAncestor = true;
  }

  #expression(node: Expression, describes: boolean): void {
    switch (node.kind) {
      case "symbol":
        if (!this.symbols.has(node.name.key)) this.symbols.set(node.name.key, node.name.text);
        if (!describes && !this.#accountedFor.has(node)) this.asData.add(node.name.key);
        if (node.name.key === "ancestor") this.hasUnknownAncestor = true;
        break;
      case "string":
        this.#strings.push(node.value);
        if (!describes && !this.#accountedFor.has(node)) this.asData.add(node.value.toLowerCase());
        break;
      case "propList":
        for (const key of node.keys) {
          this.#accountFor(key);
          if ("name" in key) this.keys.add(key.name.key);
        }
        break;
      case "the":
        this.readsResult ||= node.name.key === "result";
        break;
      case "index":
        if (node.index.kind === "symbol") this.#accountFor(node.index);
        break;
      case "binary":
        if (node.operator === "=" || node.operator === "<>") {
          this.#accountFor(node.left);
          this.#accountFor(node.right);
        }
        break;
      case "property":
        if (node.object.kind === "name" && node.object.name.key === "_global") this.globals.push(node.name);
        break;
      case "method":
      case "call":
        this.#call(node);
        break;
    }
  }

  #call(node: ExpressionOf<"call" | "method">): void {
    const { key } = node.name;
    this.called.add(key);
    const message = node.args[senders.get(key)?.message ?? -1];
    if (message?.kind === "symbol") {
      this.#accountFor(message);
      this.called.add(message.name.key);
    }
    const listKey =
      /^([gs]et(at|a?prop)|(add|delete)prop|findpos)$/.test(key) && node.args[Number(node.kind === "call")];
    if (listKey && listKey.kind === "symbol") {
      this.#accountFor(listKey);
      this.keys.add(listKey.name.key);
    }
    this.handsOverStatements ||= key === "tell";
  }

  /** This symbol or string is used in a way that can be followed, and so is not data. */
  #accountFor(node: Expression): void {
    if (node.kind === "symbol" || node.kind === "string") this.#accountedFor.add(node);
  }
}

function isVoid(node: Expression): boolean {
  return node.kind === "name" && node.name.key === "void";
}

function stringsIn(root: Expression): string[] {
  const strings: string[] = [];
  eachWithin(root, (node) => {
    const [name] = node.kind === "call" && node.name.key === "script" ? node.args : [];
    if (name?.kind === "string") strings.push(name.value);
  });
  return strings;
}
