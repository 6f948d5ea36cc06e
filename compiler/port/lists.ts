/** Lists that are written out, and the types that a port declares for them. */
import { positionIn } from "../analysis/containers.ts";
import type { ListShape } from "../analysis/list-shape.ts";
import type { Type } from "../analysis/types.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import { stored } from "./conversions.ts";
import { expression } from "./expressions.ts";
import type { Held } from "./holding.ts";
import { valueText } from "./type-texts.ts";
import type { TypesModule } from "./types-module.ts";
import { call, genericType, runtimeType, runtimeValue, word } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

/** How TypeScript knows the item at a position. */
export function shownItem(out: Writer, { list }: Type, position: Node | undefined): Held {
  return out.project.holding.slotsOf(list)?.[(positionIn(position) ?? 0) - 1] ?? out.held(list?.items);
}

/** The name of a tuple's type, and of the function that makes one. */
export function tupleName(module: TypesModule, list: ListShape): string {
  return module.declare(list.root, "row", (name, texts) => {
    const slots = (texts.holding.slotsOf(list) ?? []).map((slot) => texts.declared(slot));
    const listed = {
      text: `[${slots.map(({ text }) => text).join(", ")}]`,
      imports: slots.flatMap(({ imports }) => imports),
    };
    const base = genericType(runtimeType("Tuple"), listed);
    const value = call(runtimeValue("tupleType"), [], module.type(name));
    return [
      { kind: "block", head: { ...base, text: `export interface ${name} extends ${base.text}` }, body: [] },
      { kind: "declare", keyword: "export const", target: word(name), value },
    ];
  });
}

export function list(out: Writer, { items, type }: NodeOf<"list">): Code {
  const { texts, typesModule, holding } = out.project;
  const held = out.held(type.list?.items);
  const slots = holding.slotsOf(type.list);
  const args = items.map((item, index) => stored(out, expression(out, item), slots?.[index] ?? held).expr);
  if (slots && type.list)
    return { expr: call(out.import(typesModule.value(tupleName(typesModule, type.list))), args), type };
  const of = texts.declared(held);
  return { expr: call(out.use("list"), args, of === valueText ? undefined : of), type };
}
