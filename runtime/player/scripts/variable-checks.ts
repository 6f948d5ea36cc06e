import type { Value } from "../../values/index.ts";

/** What a port assumes of some properties or globals. `check` stops the movie at a value of another type. */
export interface VariableChecks {
  check(name: string, value: Value): void;
}

/** Sets a script's property from outside its own code, where nothing has checked the value's type. */
export function setField(instance: object, field: string, value: Value): void {
  (instance.constructor as { assumed?: Partial<VariableChecks> }).assumed?.check?.(field, value);
  Reflect.set(instance, field, value);
}
