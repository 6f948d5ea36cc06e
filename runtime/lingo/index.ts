/** The operations that compiled and ported Lingo is written in. */

export { isRaw } from "../player/scripts/raw.ts";
export {
  chunkCount,
  compare,
  date,
  LingoDate,
  type Numeric,
  quotient,
  toBoolean,
  toInteger,
  toNumber,
  toText,
  withoutChunk,
} from "../values/index.ts";
export { both, divide, either, int32, minus, mod, plus, remainder, times } from "./arithmetic.ts";
export { callAncestor, callHandler, handles, keepResult, manufacture, script, send } from "./calls.ts";
export { dataIn, expected } from "./checks.ts";
export { equals } from "./equality.ts";
export { doAndWait, doLingo, value } from "./evaluation.ts";
export * from "./library/index.ts";
export { MovieParentScript } from "./movie-parent.ts";
export { coerced, present, unset, unsupported } from "./porting.ts";
export { count, getAt, getProperty, itemsOf, setAt, setProperty } from "./properties.ts";
export { type RecordList, record, symbols } from "./records.ts";
export { assumptions } from "./released/assumptions.ts";
export { behaviorsType } from "./released/behaviors.ts";
export { listType, recordType } from "./released/record-type.ts";
export { tell, toldFrames } from "./tell.ts";
export { holdsText, withText } from "./text-holders.ts";
export { type Tuple, tupleType } from "./typed-lists.ts";
export { ask, handlers, props } from "./views.ts";
