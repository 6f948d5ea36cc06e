/** ActionScript's `Math` and `Date`, whose methods are those of JavaScript's. */
import { ANY_TERM, boxFloat, toNumber, type Value } from "../../values/index.ts";
import { ActionObject } from "./objects.ts";

function named(names: string, key: string): string | undefined {
  return names.split(" ").find((name) => name.toLowerCase() === key);
}

export class ActionMath extends ActionObject {
  override [ANY_TERM](key: string): object {
    const name = named("abs acos asin atan atan2 ceil cos exp floor log max min pow round sin sqrt tan", key);
    if (name) return { value: (...args: Value[]): Value => boxFloat(Reflect.get(Math, name)(...args.map(toNumber))) };
    const constant = named("E LN2 LN10 PI SQRT2", key);
    return constant ? { get: (): Value => boxFloat(Reflect.get(Math, constant)) } : super[ANY_TERM](key);
  }
}

/** Its time zone is always UTC, as that of `the systemDate` is. */
export class ActionDate extends ActionObject {
  constructor(private time: number) {
    super();
  }

  override [ANY_TERM](key: string): object {
    const [, verb, part = ""] = /^(get|set)(?:utc)?(\w+)$/.exec(key) ?? [];
    const unit = named(`FullYear Month Date Hours Minutes Seconds Milliseconds${verb === "get" ? " Day" : ""}`, part);
    if (!unit && part !== "time") return super[ANY_TERM](key);
    return {
      value: (...args: Value[]): Value => {
        const date = new Date(this.time);
        const result = Reflect.get(date, unit ? `${verb}UTC${unit}` : `${verb}Time`).apply(date, args.map(toNumber));
        this.time = date.getTime() || 0;
        return boxFloat(result || 0);
      },
    };
  }
}
