import { valueState } from "./state.ts";

/** A float whose value is whole. Any other float is a plain number, since it cannot be taken for an integer. */
export class Float {
  constructor(readonly whole: number) {}

  valueOf(): number {
    return this.whole;
  }

  toString(): string {
    return formatFloat(this.whole);
  }
}

/** An integer or a float. */
export type Numeric = number | Float;

/** Whether a value is one of Lingo's 32-bit integers, held as a number. */
export function isInteger(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

/** Keeps the result of float arithmetic a float. */
export function boxFloat(value: number): Numeric {
  return (value | 0) === value ? new Float(value) : value;
}

/** Halves round away from zero. */
export function roundToInteger(value: number): number {
  return (value < 0 ? -Math.round(-value) : Math.round(value)) | 0;
}

/** Prints with `the floatPrecision` digits. A negative precision drops trailing zeros. */
export function formatFloat(value: number): string {
  if (Number.isNaN(value)) return "NAN";
  if (!Number.isFinite(value)) return value > 0 ? "INF" : "-INF";
  const precision = valueState().floatPrecision;
  const digits = Math.min(Math.abs(precision), 15);
  if (Math.abs(value) >= 1e15) return value.toExponential(14).replace("e+", "e");
  const text = value.toFixed(digits);
  return precision < 0 ? text.replace(/(\.\d+?)0+$/, "$1") : text;
}

/** The number that the whole of `text` spells, if it spells one. */
export function parseNumber(text: string): Numeric | undefined {
  if (/^\d+$/.test(text)) return Number(text);
  // Director read it as C does, up to any character 0. Ciphers leave those as padding.
  const trimmed = text.replace(/\0.*/s, "").trim();
  if (!/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(trimmed)) return undefined;
  return /[.e]/i.test(trimmed) ? boxFloat(Number(trimmed)) : Number(trimmed) + 0;
}
