/** Which expressions follow the clock or the user, and so which loops must let time pass. */

import { senders } from "../resolve/mentions.ts";
import type { HandlerInfo, Program } from "../resolve/program.ts";
import { parseExpression } from "../syntax/parse.ts";
import type { Block, Expression, ExpressionOf, StatementOf } from "../syntax/tree.ts";
import { blocksOf, expressionsOf, operandsOf, someExpression, someStatement, targetOf } from "../syntax/walk.ts";
import { classes, functions, membersNamed, spriteKindTerms, theProperties } from "../vocabulary/index.ts";
import type { Callee, CallGraph } from "./call-graph.ts";
import { Holdings } from "./holdings.ts";

export class Polling {
  #holdings: Holdings | undefined;
  readonly #isPoller = new Map<Callee, boolean>();

  constructor(
    private readonly program: Program,
    private readonly graph: CallGraph,
  ) {}

  get #held(): Holdings {
    this.#holdings ??= new Holdings(this.program.handlers());
    return this.#holdings;
  }

  /** Whether it reads something that changes only as time passes, or calls what does, however indirectly. */
  #polls(start: Callee): boolean {
    const reached = new Set([start]);
    for (const callee of reached) {
      const known = this.#isPoller.get(callee);
      if (known ?? (typeof callee === "object" && "tree" in callee && this.#pollsItself(callee))) {
        this.#isPoller.set(start, true).set(callee, true);
        return true;
      }
      if (known === undefined) for (const next of this.graph.calledBy(callee)) reached.add(next);
    }
    for (const callee of reached) this.#isPoller.set(callee, false);
    return false;
  }

  /** Whether an expression reads a term that changes only as time passes. */
  #readsClock(node: Expression, handler: HandlerInfo): boolean {
    if (node.kind === "the") return theProperties.get(node.name.key)?.polls === true;
    if (node.kind !== "call" && node.kind !== "method" && node.kind !== "property") return false;
    const { key } = node.name;
    const [text] = node.kind === "call" && key === "value" ? node.args : [];
    const read = text?.kind === "string" ? parseExpression(text.value) : undefined;
    if (read) return someExpression(read, (each) => this.#readsClock(each, handler));
    const object = node.kind === "call" ? node.args[0] : node.object;
    const isSystem = node.kind !== "call" && object?.kind === "name" && object.name.key.startsWith("_");
    if ((isSystem || !object) && theProperties.get(key)?.polls) return true;
    if (node.kind !== "property" && functions.get(key)?.polls) return true;
    return object !== undefined && this.#pollsObject(node, object, handler);
  }

  /** `.member` follows the clock on a sound channel, and on nothing else that has one. */
  #pollsObject(
    { name: { key } }: ExpressionOf<"call" | "method" | "property">,
    object: Expression,
    handler: HandlerInfo,
  ): boolean {
    const terms = membersNamed(key);
    if (!terms.some((term) => term.polls)) return false;
    const { propertiesNamed, handlersNamed, mentions } = this.program;
    const isOwn = propertiesNamed.has(key) || handlersNamed.has(key) || mentions.keys.has(key);
    if (!isOwn && !mentions.symbols.has(key) && terms.every((term) => term.polls)) return true;
    // A behavior's property of the same name is what a sprite usually answers with.
    const isOfKind = spriteKindTerms.get(key)?.polls && !this.program.propertiesNamed.has(key);
    if (isOfKind && this.#held.mayBe(object, "Sprite", handler)) return true;
    return [...classes].some(([name, own]) => own.get(key)?.polls && this.#held.mayBe(object, name, handler));
  }

  /** Whether a handler reads such a term itself. Setting one is not reading it. */
  #pollsItself(handler: HandlerInfo): boolean {
    return someStatement(handler.tree.body, (statement) => {
      const read =
        statement.kind === "assign" ? [...operandsOf(statement.target), statement.value] : expressionsOf(statement);
      return read.some((root) => someExpression(root, (node) => this.#readsClock(node, handler)));
    });
  }

  /** Whether only the passing of time can end a loop: its condition, or one that guards an exit, follows the clock or the user. */
  watchesTime(loop: StatementOf<"while">, handler: HandlerInfo): boolean {
    const following = new Set<string>();
    const callsPoller = (node: Expression): boolean => {
      if (node.kind !== "call" && node.kind !== "method") return false;
      const message = node.args[senders.get(node.name.key)?.message ?? -1];
      const { key } = (message?.kind === "symbol" ? message : node).name;
      const handlers = this.program.handlersNamed.get(key);
      if (handlers) return this.#polls(handlers);
      // Text that is compiled as the movie plays cannot see the movie's handlers. To wait is slow, but not to could never end.
      return this.program.options.isPartial === true && !functions.has(key) && membersNamed(key).length === 0;
    };
    const follows = (root: Expression): boolean =>
      someExpression(
        root,
        (node) =>
          this.#readsClock(node, handler) || callsPoller(node) || ("name" in node && following.has(node.name.key)),
      );
    let exitFollows = false;
    const walk = (block: Block, guarded: boolean, isInnerLoop: boolean): void => {
      for (const statement of block.statements) {
        const target = targetOf(statement);
        const depends = guarded || expressionsOf(statement).some(follows);
        if (depends && target && "name" in target) following.add(target.name.key);
        if (guarded && (statement.kind === "return" || (statement.kind === "exitRepeat" && !isInnerLoop)))
          exitFollows = true;
        for (const inner of blocksOf(statement)) walk(inner, depends, isInnerLoop || "body" in statement);
      }
    };
    // The second pass sees what the end of one turn hands to the start of the next.
    walk(loop.body, false, false);
    if (following.size > 0) walk(loop.body, false, false);
    return exitFollows || follows(loop.condition);
  }
}
