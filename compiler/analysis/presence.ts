/**
 * Lingo lets a script count VOID, go through it, add to it or read its property. Most scripts never do, and play shows
 * which. A port takes any other object to be there, and stops at that line if it is not.
 */
import type { HandlerInfo } from "../resolve/program.ts";
import type { Body, Node } from "../resolve/tree.ts";
import { eachNode } from "../resolve/walk.ts";
import type { SeenTypes } from "./evidence.ts";
import { placesOf, siteOf } from "./places.ts";
import { integerKinds, mayBe } from "./types.ts";

/** The operand of a node that may be VOID with no error. */
function lenientOperand(node: Node): Node | undefined {
  if (node.kind === "property") return node.object;
  if (node.kind === "arithmetic") return node.left;
  return node.kind === "count" ? node.operand : undefined;
}

export class Presence {
  /** The variables and fields that a script used while they held no object. */
  readonly #usedEmpty = new Set<string>();

  constructor(
    private readonly seen: SeenTypes,
    bodies: Iterable<Body>,
  ) {
    for (const body of bodies) {
      eachNode(body, (node, step) => {
        const operand = lenientOperand(node);
        if (operand) this.#note(body.handler, operand);
        if (step.kind === "each" && node === step.items) this.#note(body.handler, node);
      });
    }
  }

  #note(handler: HandlerInfo, operand: Node): void {
    const words = this.seen.get(siteOf(handler, operand));
    if (!words?.has("void") && !words?.has("0") && !words?.has("false")) return;
    for (const place of placesOf(handler, operand)) this.#usedEmpty.add(place);
  }

  /** Whether no script used a node's place while it was empty. A global or a property must also have been seen. */
  holds(handler: HandlerInfo, node: Node): boolean {
    const places = placesOf(handler, node);
    const isShared = node.kind === "variable" && /^(global|property)$/.test(node.variable.scope);
    return (
      (!isShared || places.some((place) => this.seen.has(place))) && !places.some((place) => this.#usedEmpty.has(place))
    );
  }
}

/** Whether an object may be VOID, or 0, where it is used. */
export function mayBeMissing({ type, isPresent }: Node): boolean {
  return !isPresent && mayBe(type, integerKinds);
}
