import { Compound } from "./compound.ts";
import { toInteger, toText, unexpected } from "./convert.ts";
import { allocate, OBJECT_BYTES } from "./memory.ts";
import { PRIVATE_STATE } from "./private-state.ts";
import type { Value } from "./value.ts";

const msPerDay = 86_400_000;

/** A day of the calendar. Adding a number moves it by days, and subtracting two gives the days between. */
export class LingoDate extends Compound {
  /** @internal */
  protected weighedIn = 0;
  readonly #midnight = new Date(0);
  #seconds = 0;

  constructor(year: number, month: number, day: number) {
    super();
    allocate(OBJECT_BYTES);
    this.#midnight.setUTCFullYear(year, month - 1, day);
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#seconds, this.#midnight];
  }
  set [PRIVATE_STATE](state: [number]) {
    [this.#seconds] = state;
  }

  /** @internal */
  get parts(): readonly number[] {
    return [this.year, this.month, this.day];
  }

  /** @internal Days since 1970. */
  get dayNumber(): number {
    return this.#midnight.getTime() / msPerDay;
  }

  /** The year, in full. */
  get year(): number {
    return this.#midnight.getUTCFullYear();
  }
  set year(year: number) {
    this.#midnight.setUTCFullYear(toInteger(year));
  }

  /** The month, from 1 to 12. */
  get month(): number {
    return this.#midnight.getUTCMonth() + 1;
  }
  set month(month: number) {
    this.#midnight.setUTCMonth(toInteger(month) - 1);
  }

  /** The day of the month. */
  get day(): number {
    return this.#midnight.getUTCDate();
  }
  set day(day: number) {
    this.#midnight.setUTCDate(toInteger(day));
  }

  /**
   * The seconds since midnight.
   * @range count
   */
  get seconds(): number {
    return this.#seconds;
  }
  set seconds(seconds: number) {
    this.#seconds = toInteger(seconds);
  }

  /**
   * A copy.
   * @pure
   */
  duplicate(): LingoDate {
    const copy = new LingoDate(this.year, this.month, this.day);
    copy.seconds = this.seconds;
    return copy;
  }

  /** @notLingo */
  override toString(): string {
    return `date( ${this.parts.join(", ")} )`;
  }
}

/**
 * Makes a date from a year, month and day, or from YYYYMMDD as a number or a string.
 * @pure
 */
export function date(year: Value, month?: Value, day?: Value): LingoDate {
  if (month !== undefined || year === undefined)
    return new LingoDate(toInteger(year), toInteger(month), toInteger(day));
  const digits = /^(\d{4})(\d\d)(\d\d)$/.exec(toText(year));
  if (!digits) throw unexpected("a date such as 19980705", year);
  return date(digits[1], digits[2], digits[3]);
}
