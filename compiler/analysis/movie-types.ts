/** The cells that handlers share, and the ways that values pass between handlers that do not know one another. */

import type { HandlerInfo, Program } from "../resolve/program.ts";
import type { Body, Node, Variable } from "../resolve/tree.ts";
import { anyCell, Cell } from "./cell.ts";
import { Evidence } from "./evidence.ts";
import { typesImpliedByUse } from "./implied-types.ts";
import { Presence } from "./presence.ts";
import { Solver } from "./solver.ts";
import { anyType, booleanType, type Type, voidType } from "./types.ts";

/** What a message brings to the handlers of its name, by position, and what they give back. */
interface Mailbox {
  readonly forObjects: readonly Cell[];
  readonly forMovieScripts: readonly Cell[];
  result?: Cell;
}

export class MovieTypes {
  readonly solver = new Solver((done, total) => this.program.options.onProgress?.("Working out types", done, total));
  readonly results = new Map<HandlerInfo, Cell>();
  /** The parameters that some direct call leaves out. */
  readonly omitted = new Set<Variable>();
  /** The calls of `point` that only place a sprite, and so can be given bare numbers. */
  readonly placings = new Set<Node>();
  /** It holds something once a script may have put a float in a point or a rect that already exists. */
  readonly changedGeometry: Cell;
  readonly evidence: Evidence | undefined;
  /** Only play can show it. */
  readonly presence: Presence | undefined;
  readonly #mailboxes = new Map<string, Mailbox>();
  readonly #storedByName = new Map<string, Cell>();
  readonly #inlets = new Map<string, Cell>();
  readonly #heldByName = new Map<string, Cell>();
  readonly #computedAccess = new Set<"read" | "write">();

  /**
   * Unless the sources are `isWhole`, handlers can be changed and called from anywhere, so only their locals have
   * types.
   */
  constructor(
    readonly program: Program,
    readonly bodies: ReadonlyMap<HandlerInfo, Body>,
    readonly isWhole: boolean,
    unproved: ReadonlySet<string> = new Set(),
  ) {
    const implied = isWhole ? typesImpliedByUse(program, bodies.values()) : undefined;
    this.evidence = implied && new Evidence(program, this.solver, implied, unproved);
    const { seen } = program.options;
    this.presence = isWhole && seen ? new Presence(seen, bodies.values()) : undefined;
    this.changedGeometry = isWhole ? this.solver.cell() : Cell.fixed(booleanType);
  }

  resultOf(handler: HandlerInfo): Cell {
    return this.results.get(handler) ?? anyCell;
  }

  parametersOf(handler: HandlerInfo): readonly Variable[] {
    return this.bodies.get(handler)?.parameters ?? [];
  }

  #mailbox(key: string): Mailbox | undefined {
    const known = this.#mailboxes.get(key);
    const handlers = this.program.handlersNamed.get(key)?.all;
    if (known || !handlers || !this.isWhole) return known;
    const [forObjects, forMovieScripts]: [Cell[], Cell[]] = [[], []];
    for (const handler of handlers) {
      const cells = handler.owner.kind === "movieScript" ? forMovieScripts : forObjects;
      this.resultOf(handler).box();
      for (const [index, { cell }] of this.parametersOf(handler).entries()) {
        cell.box();
        cells[index] ??= this.solver.cell({ isBoxed: true, passesVoid: true });
        cells[index].feed(cell);
      }
      // Its spare arguments are read as mere values.
      if (handler.isVariadic) cells.push(anyCell);
    }
    const mailbox = { forObjects, forMovieScripts };
    this.#mailboxes.set(key, mailbox);
    return mailbox;
  }

  /** Tells every handler of a name what a message may bring it. A movie script's takes the receiver too. */
  deliver(key: string, args: readonly Type[], receiver?: Type): void {
    const mailbox = this.#mailbox(key);
    if (!mailbox) return;
    const bring = (cells: readonly Cell[], types: readonly Type[]): void => {
      for (const [index, cell] of cells.entries()) cell.add(types[index] ?? voidType);
      if (cells.includes(anyCell)) for (const type of types) anyCell.add(type);
    };
    bring(mailbox.forObjects, args);
    bring(mailbox.forMovieScripts, receiver ? [receiver, ...args] : args);
  }

  /** What any handler of a name returns. */
  answerTo(key: string): Cell {
    const mailbox = this.#mailbox(key);
    if (!mailbox) return anyCell;
    if (!mailbox.result) {
      mailbox.result = this.solver.cell({ isBoxed: true, passesVoid: true });
      for (const each of this.program.handlersNamed.get(key)?.all ?? []) this.resultOf(each).feed(mailbox.result);
    }
    return mailbox.result;
  }

  /** Something reads a property by its name, not knowing whose it is, and may store a value of this type. */
  reachProperty(key: string, stored?: Type): void {
    const properties = this.isWhole && this.program.propertiesNamed.get(key);
    if (!properties) return;
    let cell = this.#storedByName.get(key);
    if (!cell) {
      cell = this.solver.cell({ isBoxed: true, passesVoid: true });
      this.#storedByName.set(key, cell);
      for (const property of properties) {
        property.cell.leak();
        cell.feed(property.cell);
      }
    }
    if (stored) cell.add(stored);
  }

  /** What messages bring to the handlers of a name that belong to objects, by position. */
  argumentsOf(key: string): readonly Cell[] {
    return this.#mailbox(key)?.forObjects ?? [];
  }

  /** Where to put what is stored in whichever of a sprite's behaviors has a property. */
  inletOfProperty(key: string): Cell {
    const known = this.#inlets.get(key);
    if (known) return known;
    const inlet = this.solver.cell({ isBoxed: true, passesVoid: true });
    this.#inlets.set(key, inlet);
    this.valuesOfProperty(key);
    for (const { cell } of this.program.propertiesNamed.get(key) ?? []) inlet.feed(cell);
    return inlet;
  }

  /** What any property of a name holds, or VOID for a sprite that has none. */
  valuesOfProperty(key: string): Cell {
    const known = this.#heldByName.get(key);
    if (known) return known;
    const held = this.solver.cell({ isBoxed: true, passesVoid: true, startsVoid: true });
    this.#heldByName.set(key, held);
    for (const { cell } of this.program.propertiesNamed.get(key) ?? []) {
      cell.box();
      cell.feed(held);
    }
    return held;
  }

  /** Something reaches a property by a name that is worked out, which can be any that the scripts hold as data. */
  reachAnyProperty(access: "read" | "write"): void {
    if (!this.isWhole || this.#computedAccess.has(access)) return;
    this.#computedAccess.add(access);
    const { propertiesNamed, mentions } = this.program;
    for (const key of propertiesNamed.keys()) {
      if (mentions.asData.has(key) || mentions.keys.has(key))
        this.reachProperty(key, access === "write" ? anyType : undefined);
    }
  }
}
