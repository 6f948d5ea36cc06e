/** The keys that the first release's ports read as properties of any property list. No other movie declares any. */
import { lingoName } from "../../player/scripts/handlers.ts";
import { PropList, type Value } from "../../values/index.ts";
import { fieldFor } from "../records.ts";

type Check = (name: string, value: Value) => void;

const checks = new Map<string, Check>();

/** From now on, a field is checked whenever it is read. */
export function checkFieldWith(name: string, check: Check): void {
  checks.set(name, check);
}

export function declareField(name: string): void {
  if (name in PropList.prototype) return;
  const { get, set } = fieldFor(lingoName(name));
  Object.defineProperty(PropList.prototype, name, {
    get(this: PropList): Value {
      const value = get.call(this);
      checks.get(name)?.(name, value);
      return value;
    },
    set,
  });
}
