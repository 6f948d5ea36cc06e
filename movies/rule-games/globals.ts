import { globals } from "exitframe";
import type { Cabinet } from "./scripts/cabinet.ts";

export const arcade = globals(() => ({
  /** Made in prepareMovie. */
  cabinet: undefined as unknown as Cabinet,
  /** Whether the visitor has found the pad, and so needs no hint. */
  padTouched: false as boolean,
}));
