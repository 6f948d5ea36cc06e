import { constantNamed } from "../../runtime/values/index.ts";
import type { Slot } from "../analysis/slot.ts";
import { anyType, floatType, isAny, objectType, symbolType, voidType } from "../analysis/types.ts";
import type { Expression, ExpressionOf, Name } from "../syntax/tree.ts";
import { argumentList, type Code, code, literal, quoted } from "./code.ts";
import type { Context } from "./context.ts";
import { asValue, booleanLiteral, convert, returned, stringLiteral } from "./conversions.ts";
import { expression } from "./expressions.ts";

export const voidLiteral = code("undefined", voidType);

export function constant(cx: Context, key: string): Code | undefined {
  if (key === "true" || key === "false") return booleanLiteral(key === "true");
  if (key === "pi") return literal(`${cx.outer("Math")}.PI`, floatType, Math.PI);
  const found = constantNamed(key);
  return found && (typeof found.value === "string" ? stringLiteral(found.value) : voidLiteral);
}

export function symbolLiteral(cx: Context, { key, text }: Name): Code {
  const made = `${cx.use("symbol")}(${quoted(cx.program.mentions.symbols.get(key) ?? text)})`;
  return code(cx.isPort ? made : cx.hoist("symbol", key, made), symbolType);
}

function itemSlot(cx: Context, node: Expression): Slot | undefined {
  if (!cx.isPort) return undefined;
  const slot = cx.itemSlots.get(node) ?? cx.program.newSlot({ holdsItems: true });
  cx.itemSlots.set(node, slot);
  return slot;
}

export function listLiteral(cx: Context, node: Expression, itemNodes: readonly Expression[]): Code {
  const slot = itemSlot(cx, node);
  const items = itemNodes.map((item) => expression(cx, item));
  for (const item of items) slot?.add(item.type);
  const itemType = slot?.type ?? anyType;
  const converted = items.map((item) => convert(cx, item, itemType));
  const generic = isAny(itemType) ? "" : `<${cx.needs.spell(itemType)}>`;
  return code(`${cx.use("list")}${generic}(${argumentList(converted)})`, objectType("List", slot));
}

/** A bare word before the colon is a symbol, unless it is a variable. */
function symbolKey(cx: Context, key: Expression): Name | undefined {
  if (key.kind === "symbol") return key.name;
  return key.kind === "name" && !cx.resolve(key.name) && !constantNamed(key.name.key) ? key.name : undefined;
}

export function propListLiteral(
  cx: Context,
  { keys, values }: Pick<ExpressionOf<"propList">, "keys" | "values">,
): Code {
  const type = objectType("PropList");
  const names = keys.map((key) => symbolKey(cx, key));
  const value = (index: number): Code => returned(asValue(cx, expression(cx, values[index] as Expression)));
  // An object literal cannot hold a key twice, and treats `__proto__` and digits as no other keys.
  const isPlain = (name?: Name): name is Name => name !== undefined && /^(?!__proto__$)[a-z_]\w*$/.test(name.key);
  if (cx.isPort && names.every(isPlain) && new Set(names.map(({ key }) => key)).size === keys.length) {
    const entries = names.map(({ key, text }, index) => {
      const [name, valueText] = [cx.program.mentions.symbols.get(key) ?? text, value(index).text];
      return name === valueText ? name : `${name}: ${valueText}`;
    });
    return code(`${cx.use("propList")}(${entries.length > 0 ? `{ ${entries.join(", ")} }` : ""})`, type);
  }
  const entries = keys.map((key, index) => {
    const name = names[index];
    return `[${argumentList([name ? symbolLiteral(cx, name) : returned(asValue(cx, expression(cx, key))), value(index)])}]`;
  });
  return code(`new ${cx.use("PropList")}([${entries.join(", ")}])`, type);
}
