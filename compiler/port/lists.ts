/** Lists that are written out, and the types that a port declares for them. */
import { anyCell, type Cell } from "../analysis/cell.ts";
import { itemCell } from "../analysis/containers.ts";
import { hasCheckedItems, wordsFor } from "../analysis/evidence.ts";
import type { Type } from "../analysis/types.ts";
import { quoted } from "../quoting.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import { stored } from "./conversions.ts";
import { expression } from "./expressions.ts";
import { shownKinds, valueText } from "./type-texts.ts";
import { singular, type TypesModule } from "./types-module.ts";
import {
  call,
  type Expr,
  genericType,
  type Import,
  runtimeType,
  runtimeValue,
  type Stmt,
  type TypeText,
  word,
} from "./typescript/tree.ts";
import type { Code, Project, Writer } from "./writer.ts";

/** The cells for the positions of some lists, if their types say more than that of all the items. */
export function slotsOf({ tuple, type: all }: Cell): readonly Cell[] | undefined {
  const differs = ({ type }: Cell): boolean =>
    shownKinds(type) !== shownKinds(all) || type.classes.length !== all.classes.length;
  return tuple?.isRead && tuple.slots.some(differs) ? tuple.slots : undefined;
}

/** The cell by which TypeScript knows the item at a position. */
export function shownItem(list: Type, position: Node | undefined): Cell {
  const { items = anyCell } = list;
  return slotsOf(items) ? itemCell(list, position) : items;
}

function exported(name: string, value: Expr): Stmt {
  return { kind: "declare", keyword: "export const", target: word(name), value };
}

/** The name of a tuple's type, and of the function that makes one. */
export function tupleName(module: TypesModule, items: Cell): string {
  return module.declare(items.root, "row", (name, texts) => {
    const slots = (slotsOf(items) ?? []).map((slot) => texts.ofCell(slot));
    const listed = {
      text: `[${slots.map(({ text }) => text).join(", ")}]`,
      imports: slots.flatMap(({ imports }) => imports),
    };
    const base = genericType(runtimeType("Tuple"), listed);
    return [
      { kind: "block", head: { ...base, text: `export interface ${name} extends ${base.text}` }, body: [] },
      exported(name, call(runtimeValue("tupleType"), [], module.type(name))),
    ];
  });
}

/** The function that makes a list which checks its items. Lists of one type share it. */
function checkedListMaker({ analysis, checks, typesModule }: Project, items: Cell, item: TypeText): Import {
  const words = wordsFor(analysis.program, items.type)?.join(" | ") ?? "";
  const isPlain = /^\w+$/.test(item.text);
  const title = isPlain ? item.text : singular(typesModule.titleOf(items.root) ?? "checked");
  const name = typesModule.declare(`${item.text}: ${words}`, `${title} list`, (own) => {
    const checker: Expr = { kind: "import", source: checks.checker() };
    return [exported(own, call(runtimeValue("listType"), [word(quoted(words)), checker], item))];
  });
  return typesModule.value(name);
}

export function list(out: Writer, { items, type }: NodeOf<"list">): Code {
  const { texts, typesModule } = out.project;
  const cell = type.items ?? anyCell;
  const slots = slotsOf(cell);
  const args = items.map((item, index) => stored(out, expression(out, item), slots?.[index] ?? cell).expr);
  if (slots) return { expr: call(out.import(typesModule.value(tupleName(typesModule, cell))), args), type };
  const of = texts.ofCell(cell);
  const plain = call(out.use("list"), args, of === valueText ? undefined : of);
  if (!hasCheckedItems(type)) return { expr: plain, type };
  return { expr: call(out.import(checkedListMaker(out.project, cell, of)), args), type, unchecked: plain };
}
