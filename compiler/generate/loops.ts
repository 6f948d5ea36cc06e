import { watchesTime } from "../analysis/polling.ts";
import {
  anyType,
  classOf,
  integerType,
  isOnly,
  Kind,
  nameOf,
  pendingType,
  sizes,
  spellType,
} from "../analysis/types.ts";
import type { Block, StatementOf } from "../syntax/tree.ts";
import { someStatement } from "../syntax/walk.ts";
import { arithmetic } from "./arithmetic.ts";
import { assignment, stored } from "./assignments.ts";
import { type Code, code } from "./code.ts";
import { comparison } from "./comparisons.ts";
import type { Context, Local, Loop } from "./context.ts";
import { boxed, numberLiteral, returned } from "./conversions.ts";
import { condition, expression, isUnknownYet } from "./expressions.ts";
import { block, emitFor, markedCondition, placeMarker } from "./statements.ts";

type AnyLoop = StatementOf<"while" | "count" | "each">;

export function spendTurn(cx: Context): string {
  return `if (--${cx.support("budget")}.left < 0) ${cx.support("nextSlice")}();`;
}

/** Lets time pass, in a loop that would otherwise keep the movie from ever changing what it waits for. */
export function endTurn(cx: Context): void {
  const loop = cx.loops.at(-1);
  if ((!loop?.waits && !loop?.draws) || !cx.canWait) return;
  cx.handler.waits.raise();
  cx.emit(`yield ${cx.use("wait")}();`);
}

function drawsEachTurn({ statements }: Block): boolean {
  const index = statements.findIndex(
    (each) => each.kind === "command" && "name" in each.call && each.call.name.key === "updatestage",
  );
  const earlier = { statements: statements.slice(0, index), endLine: 0 };
  return index >= 0 && !someStatement(earlier, ({ kind }) => kind === "nextRepeat");
}

function turnsOf(loop: AnyLoop): number {
  if (loop.kind !== "count" || loop.from.kind !== "integer" || loop.to.kind !== "integer") return 1;
  return Math.abs(loop.to.value - loop.from.value) + 1;
}

export function loopStatement(cx: Context, statement: AnyLoop): void {
  const draws = drawsEachTurn(statement.body);
  const loop: Loop = {
    turns: turnsOf(statement),
    waits: statement.kind === "while" && !draws && watchesTime(statement, cx.handler, cx.program),
    draws: false,
  };
  const before = cx.narrowed;
  cx.isLast = false;
  let first: string | undefined;
  if (statement.kind === "while") {
    emitFor(cx, statement, `while (${markedCondition(cx, statement, condition(cx, statement.condition).text)}) {`);
  } else if (statement.kind === "count") {
    emitFor(cx, statement, countHeader(cx, statement));
  } else {
    first = eachHeader(cx, statement);
  }
  cx.loops.push(loop);
  cx.indented(() => {
    if (!cx.isPort) cx.emit(spendTurn(cx));
    if (first !== undefined) cx.emit(`${first};`);
  });
  block(cx, statement.body);
  cx.line = statement.body.endLine;
  loop.draws &&= !draws;
  cx.indented(() => endTurn(cx));
  cx.loops.pop();
  if (statement.kind !== "while") cx.narrowed = before;
  emitFor(cx, { line: statement.body.endLine, column: 1 }, "}");
}

/** The loop's variable, if a port can declare it in the loop's head. */
function ownVariable(cx: Context, { variable }: StatementOf<"count" | "each">): Local | undefined {
  const local = variable.kind === "name" ? cx.locals.get(variable.name.key) : undefined;
  return local && isLoopVariable(cx, local) ? local : undefined;
}

export function isLoopVariable(cx: Context, { facts, isParameter }: Local): boolean {
  return cx.isPort && !isParameter && !cx.handler.runsText && facts?.belongsToLoops === true;
}

/** `repeat with` reads its variable and its limit again on each turn, just as `for` does. */
function countHeader(cx: Context, statement: StatementOf<"count">): string {
  const { variable, down } = statement;
  const local = ownVariable(cx, statement);
  cx.readsUnion = false;
  const from = expression(cx, statement.from);
  let start: string;
  if (local) {
    const first = stored(cx, local.js, local.slot, from);
    const { type } = local.slot;
    const isPlain = type.kinds === Kind.Integer && !cx.readsUnion;
    start = `let ${local.js}${isPlain ? "" : `: ${cx.needs.spell(type)}`} = ${first.text}`;
  } else {
    start = assignment(cx, variable, from);
  }
  const current = expression(cx, variable);
  const limit = expression(cx, statement.to);
  const test = markedCondition(cx, statement, comparison(cx, down ? ">=" : "<=", current, limit).text);
  if (current.type.kinds !== Kind.Integer || !current.slot) {
    return `for (${start}; ${test}; ${assignment(cx, variable, arithmetic(cx, down ? "-" : "+", current, numberLiteral(1)))}) {`;
  }
  // The limit stops it long before it could wrap.
  const bounded = isOnly(limit.type, Kind.Integer) ? Math.min(limit.type.size + 1, sizes.counter) : sizes.counter;
  current.slot.add(integerType(typeof limit.constant === "number" ? limit.type.size + 1 : bounded));
  return `for (${start}; ${test}; ${current.text}${down ? "--" : "++"}) {`;
}

/** Returns the assignment that must begin each turn, if the variable cannot be the loop's own. */
function eachHeader(cx: Context, statement: StatementOf<"each">): string | undefined {
  const list = expression(cx, statement.items);
  const owner = classOf(list.type);
  const isPending = isUnknownYet(cx, list);
  const itemType = isPending ? pendingType : (owner === "List" && list.type.items?.type) || anyType;
  if (!cx.isPort) {
    // An iterator would cost more than many a loop's body.
    const [parts, index, count] = ["items", "index", "count"].map((hint) => cx.temporary(hint));
    const start = `let ${parts} = ${cx.support("partsOf")}(${boxed(cx, list).text}), ${count} = ${parts}.length, ${index} = 0`;
    emitFor(cx, statement, `for (${start}; ${index} < ${count} && ${index} < ${parts}.length; ${index}++) {`);
    return `${placeMarker(cx, statement)}, ${assignment(cx, statement.variable, code(`${parts}[${index}]`, anyType))}`;
  }
  const items: Code =
    owner === "List" || owner === "PropList" ? list : cx.call("itemsOf", [returned(boxed(cx, list))], anyType);
  const local = ownVariable(cx, statement);
  local?.slot.add(itemType);
  if (local && !local.facts?.assignedInLoop && spellType(local.slot.type, nameOf) === spellType(itemType, nameOf)) {
    emitFor(cx, statement, `for (const ${local.js} of ${items.text}) {`);
    return undefined;
  }
  const item = code(cx.temporary("each"), itemType);
  emitFor(cx, statement, `for (const ${item.text} of ${items.text}) {`);
  if (local)
    return `let ${local.js}: ${cx.needs.spell(local.slot.type)} = ${stored(cx, local.js, local.slot, item).text}`;
  return assignment(cx, statement.variable, item);
}
