/** The records and lists of the ports that the first release wrote, which take any property list for a record. */
import { lingoName } from "../../player/scripts/handlers.ts";
import { List, PropList, symbol, type Value } from "../../values/index.ts";
import { type Fields, type RecordList, record } from "../records.ts";
import type { Expected } from "./assumptions.ts";
import { declareField } from "./fields.ts";

/** @notLingo */
export function recordType<Shape extends RecordList>(
  fields: Record<keyof Fields<Shape>, true>,
  expected?: Expected,
): (values?: Partial<Fields<Shape>>) => Shape {
  for (const name of Object.keys(fields)) declareField(name);
  if (!expected) return record<Shape>(fields);
  return (values = {}) => {
    const made = new PropList(Object.entries(values).map(([name, value]) => [symbol(lingoName(name)), value as Value]));
    return expected<Shape>(made, "propList");
  };
}

/** @notLingo */
export function listType<Item extends Value>(types: string, expected: Expected): (...items: Item[]) => List<Item> {
  const whole = `list<${types}>`;
  return (...items) => expected(new List(items), whole);
}
