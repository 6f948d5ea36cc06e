/** One handler, as one method. */
import { rulesOf } from "../../runtime/movie/rules.ts";
import { constantNamed } from "../../runtime/values/index.ts";
import { alwaysLeaves } from "../analysis/locals.ts";
import { variableName } from "../analysis/names.ts";
import type { HandlerInfo, Program } from "../analysis/program.ts";
import { anySlot, Slot } from "../analysis/slot.ts";
import { anyType, integerType, Kind, mayBe, sizes, type Type } from "../analysis/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { eachExpression, eachStatement, someStatement } from "../syntax/walk.ts";
import { runtimeExports } from "../vocabulary/index.ts";
import { stored } from "./assignments.ts";
import { type Line, quoted } from "./code.ts";
import { CommentTrail } from "./comments.ts";
import { Context, type Finding, isGlobalIn, type Local, type Mode, Needs } from "./context.ts";
import { boxed } from "./conversions.ts";
import { readLocal, receiverCode } from "./expressions.ts";
import { isLoopVariable, spendTurn } from "./loops.ts";
import { block, placeMarker, returnStatement } from "./statements.ts";

/** In lines. The engine does not optimise a method much longer than this, so types would gain it little. */
const longestTyped = 300;
/** A handler longer than this is not worth a second copy for integers. */
const longestSpecialised = 50;

/** The value that a port gives a variable or a property that Lingo leaves VOID. Objects have none. */
export function startingValue(type: Type): string | undefined {
  if (mayBe(type, Kind.Void)) return "undefined";
  if (type.of) return undefined;
  return mayBe(type, Kind.Integer | Kind.Float) ? "0" : mayBe(type, Kind.Boolean) ? "false" : '""';
}

export class HandlerOutput {
  lines: Line[] = [];
  findings: Finding[] = [];
  readonly locals: Map<string, Local>;
  /** The same variables, where the parameters that feed arithmetic are known to be integers. */
  readonly #specialised: Map<string, Local> | undefined;
  readonly #itemSlots = new Map<Expression, Slot>();

  constructor(
    readonly program: Program,
    readonly handler: HandlerInfo,
    readonly mode: Mode,
    /** Running code shares these with its whole module. A port starts afresh each time, so that it imports no more than it uses. */
    public needs: Needs,
  ) {
    this.locals = this.#declareLocals(new Set());
    const numeric = mode.isPort || mode.reportsLines ? new Set<string>() : numericParameters(handler);
    this.#specialised = numeric.size > 0 ? this.#declareLocals(numeric) : undefined;
  }

  #declareLocals(integers: ReadonlySet<string>): Map<string, Local> {
    const { program, handler } = this;
    const { owner, receiver, locals: survey } = handler;
    const locals = new Map<string, Local>();
    const names = new Set<string>();
    // Types make running code faster only where it repeats, and finding them takes a second pass.
    const isWorthTyping =
      this.mode.isPort ||
      (handler.tree.body.endLine - handler.tree.name.line < longestTyped &&
        someStatement(handler.tree.body, (statement) => "body" in statement));
    const add = (local: Omit<Local, "js">): void => {
      const js = variableName(local.name.text, (name) => names.has(name));
      names.add(js);
      const isHidden = rulesOf(program.options).propertiesHideParameters && owner.properties.has(local.name.key);
      const isRepeated = locals.has(local.name.key);
      locals.set(isHidden || isRepeated ? `${js} hidden` : local.name.key, { ...local, js });
    };
    for (const { name, slot } of handler.parameters) {
      const own = integers.has(name.key) ? Slot.fixed(integerType(sizes.any)) : slot;
      add({ name, slot: own, facts: survey.get(name.key), isParameter: true });
    }
    for (const [key, facts] of survey) {
      if (facts.assignments === 0 || locals.has(key) || owner.properties.has(key) || isGlobalIn(handler, key)) continue;
      if (constantNamed(key) && key !== "space" && key !== "tab" && key !== "pi") continue;
      const isReceiver = key === receiver?.key;
      const slot =
        handler.runsText || isReceiver || !isWorthTyping ? anySlot : program.newSlot({ startsVoid: facts.mayBeUnset });
      add({ name: facts.name, slot, facts: isReceiver ? undefined : facts, isParameter: false });
    }
    return locals;
  }

  generate(): void {
    const { handler, mode } = this;
    let cx = this.#body(this.locals);
    // A local must not hide something that the code imports.
    while (this.#renameClashes(cx, this.locals)) cx = this.#body(this.locals);
    const quick = this.#specialised && this.#body(this.#specialised, 1);
    this.needs = cx.needs;
    this.findings = cx.findings;
    const from = handler.tree.name.line;
    const line = (depth: number, text: string): Line => ({ depth, text, from });
    const head = line(0, `${this.#signature(cx)} {`);
    if (mode.isPort && from !== handler.tree.body.statements[0]?.line)
      new CommentTrail(handler.owner.script, from).attach(from, head);
    const end = { ...line(0, "}"), from: handler.tree.body.endLine };
    if (mode.isPort) {
      this.lines = [head, ...cx.lines, end];
      return;
    }
    const guard = [...(this.#specialised?.values() ?? [])].filter(
      ({ slot, isParameter }) => isParameter && slot !== anySlot,
    );
    const test = guard.map(({ js }) => `${cx.support("isInteger")}(${js})`).join(" && ");
    const trace = `${cx.support("unwind")}($error, $file, ${quoted(handler.tree.name.text)}, $line, $column)`;
    const lines = [
      head,
      line(
        1,
        `let ${[`$line = ${from}`, "$column = 1", ...new Set([...cx.scratch, ...(quick?.scratch ?? [])])].join(", ")};`,
      ),
      line(1, "try {"),
      ...(cx.callsHandlers ? [line(2, spendTurn(cx))] : []),
      ...(quick ? [line(2, `if (${test}) {`), ...quick.lines, line(3, "return;"), line(2, "}")] : []),
      ...cx.lines,
      line(1, `} catch ($error) { throw ${trace}; }`),
      end,
    ];
    // One flat string is far less for the collector to trace than the pieces that it was made from.
    this.lines = [
      { depth: 0, text: lines.map(({ text }) => text).join("\n"), lineMap: lines.map((each) => each.from) },
    ];
  }

  #renameClashes(cx: Context, locals: ReadonlyMap<string, Local>): boolean {
    let renamed = false;
    for (const [key, local] of locals) {
      if (!cx.outerNames.has(local.js) && !this.#wouldHide(local.js)) continue;
      local.js = variableName(
        local.js,
        (name) =>
          cx.outerNames.has(name) || this.#wouldHide(name) || locals.has(name.toLowerCase()) || name === local.js,
      );
      const twin = this.#specialised?.get(key);
      if (twin) twin.js = local.js;
      renamed = true;
    }
    return renamed;
  }

  /** The two copies of a running handler may import different things, so its locals avoid them all. */
  #wouldHide(name: string): boolean {
    return this.#specialised !== undefined && (runtimeExports.has(name) || name === "Math" || name === "Number");
  }

  #body(locals: ReadonlyMap<string, Local>, extraDepth = 0): Context {
    const { program, handler, mode } = this;
    const { body, name } = handler.tree;
    const comments = mode.isPort
      ? new CommentTrail(handler.owner.script, name.line + (name.line === body.statements[0]?.line ? 0 : 1))
      : undefined;
    const cx = new Context(
      program,
      handler,
      mode,
      locals,
      this.#itemSlots,
      mode.isPort ? new Needs() : this.needs,
      comments,
    );
    cx.depth = (mode.isPort ? 0 : 1) + extraDepth;
    cx.line = name.line;
    cx.indented(() => {
      this.#prologue(cx);
      if (mode.reportsLines) this.#reportEntry(cx);
    });
    block(cx, body, true);
    cx.line = body.endLine;
    if (!alwaysLeaves(body)) {
      const last = returnStatement(cx, undefined);
      if (last !== "return") cx.indented(() => cx.emit(`${last};`));
    }
    if (cx.usesReceiver) {
      const text = mode.isPort ? `const me: ${cx.needs.spell(anyType)} = this.me;` : "const me = this.me;";
      cx.lines.unshift({ depth: cx.depth + 1, text, from: name.line });
    }
    return cx;
  }

  #prologue(cx: Context): void {
    const { handler, mode } = this;
    const all = [...cx.locals.values()];
    const parameters = all.filter((local) => local.isParameter);
    if (handler.isVariadic && parameters.length > 0)
      cx.emit(`let [${parameters.map(({ js }) => js).join(", ")}] = ${cx.outer("args")};`);
    for (const local of all) {
      const { js, slot, facts, isParameter } = local;
      if (isParameter || isLoopVariable(cx, local)) continue;
      const declared = mode.isPort ? `let ${js}: ${cx.needs.spell(slot.type)}` : `let ${js}`;
      const place = facts?.path.at(-1)?.statement;
      if (!facts) {
        cx.emit(`${declared} = ${stored(cx, js, slot, receiverCode(cx)).text};`);
      } else if (!mode.isPort) {
        cx.emit(`${declared};`);
      } else if (place && !facts.mayBeUnset && !handler.runsText) {
        cx.declarations.set(place, [...(cx.declarations.get(place) ?? []), local]);
      } else {
        const start = startingValue(slot.type) ?? `${cx.use("unset")}()`;
        cx.emit(start === "undefined" ? `${declared};` : `${declared} = ${start};`);
      }
    }
  }

  /** The handler's first line is reported too, so that a breakpoint there stops every call. */
  #reportEntry(cx: Context): void {
    const entries = [...cx.locals.values()].map(
      (local) => `[${quoted(local.name.text)}, ${boxed(cx, readLocal(cx, local)).text}]`,
    );
    cx.emit(`const $locals = () => [${entries.join(", ")}]; ${placeMarker(cx, this.handler.tree.name)};`);
  }

  #signature(cx: Context): string {
    const { handler, mode } = this;
    const waits = handler.waits.isRaised;
    const prefix = `${handler.owner.isStatic ? "static " : ""}${waits ? "*" : ""}${handler.js}`;
    const parameters = [...this.locals.values()].filter((local) => local.isParameter);
    if (!mode.isPort) return `${prefix}(${handler.isVariadic ? "...args" : parameters.map(({ js }) => js).join(", ")})`;
    const { needs } = cx;
    const lastRequired = handler.parameters.findLastIndex(
      ({ omitted, slot }) => !omitted.isRaised || !mayBe(slot.type, Kind.Void),
    );
    const typed = parameters.map(({ js, slot }, index) => {
      const type = needs.spell(slot.type);
      return index > lastRequired ? `${js}?: ${type.replace(/ \| undefined$/, "")}` : `${js}: ${type}`;
    });
    const { type } = handler.result;
    let result = type.kinds === Kind.Void ? "void" : needs.spell(type);
    if (waits) {
      needs.types.add("Waiting");
      result = result === "void" ? "Waiting" : `Waiting<${result}>`;
    }
    return `${prefix}(${handler.isVariadic ? `...args: ${needs.spell(anyType)}[]` : typed.join(", ")}): ${result}`;
  }
}

/** The parameters of a short handler with a loop, or that calls itself, which are operands of arithmetic and never set. */
function numericParameters({ tree, parameters, locals, isVariadic, runsText }: HandlerInfo): Set<string> {
  const numeric = new Set<string>();
  if (parameters.length === 0 || isVariadic || runsText || tree.body.endLine - tree.name.line > longestSpecialised)
    return numeric;
  let repeats = someStatement(tree.body, (statement) => "body" in statement);
  const note = (node: Expression): void => {
    const key = node.kind === "name" ? node.name.key : "";
    if (locals.get(key)?.assignments === 0 && parameters.some(({ name }) => name.key === key)) numeric.add(key);
  };
  eachStatement(tree.body, (statement) => {
    if (statement.kind === "count") for (const limit of [statement.from, statement.to]) note(limit);
  });
  eachExpression(tree.body, (node) => {
    if (node.kind === "binary" && /^([-+*/]|mod|[<>]=?)$/.test(node.operator))
      for (const side of [node.left, node.right]) note(side);
    repeats ||= node.kind === "call" && node.name.key === tree.name.key;
  });
  return repeats ? numeric : new Set();
}
