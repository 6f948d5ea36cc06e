/** Lists whose types a port declares. Each is a list like any other. */
import { List, type Value } from "../values/index.ts";

/** No list has it. It only carries the types of a tuple's items. */
declare const ITEMS: unique symbol;

/** The item at a position that counts from 1. */
type ItemAt<Items extends Value[], Position extends number> = [never, ...Items][Position];

/** @notLingo A list whose items each have a type of their own. */
export interface Tuple<Items extends Value[]> extends List<Items[number]> {
  getAt<Position extends number>(position: Position): ItemAt<Items, Position>;
  setAt<Position extends number>(position: Position, value: ItemAt<Items, Position>): void;
  duplicate(): this;
  readonly [ITEMS]?: Items;
}

type ItemsOf<Made extends { readonly [ITEMS]?: Value[] }> = NonNullable<Made[typeof ITEMS]>;

/** @notLingo Returns the function that makes a tuple of one type. */
export function tupleType<Made extends List & { readonly [ITEMS]?: Value[] }>(): (...items: ItemsOf<Made>) => Made {
  return (...items) => new List(items) as Made;
}
