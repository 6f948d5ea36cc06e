/** The operations that compiled and ported Lingo is written in. */

export {
  compare,
  countOfChunks as chunkCount,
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
export { assumptions } from "./assumptions.ts";
export { behaviorsType } from "./behaviors.ts";
export { callAncestor, callHandler, handles, keepResult, manufacture, script, send } from "./calls.ts";
export * as compiled from "./compiled.ts";
export { equals } from "./equality.ts";
export { doAndWait, doLingo, value } from "./evaluation.ts";
export * from "./library/index.ts";
export { coerced, unset, unsupported } from "./porting.ts";
export { count, getAt, getProperty, itemsOf, setAt, setProperty } from "./properties.ts";
export { type RecordList, recordType, symbols } from "./records.ts";
export { tell, toldFrames } from "./tell.ts";
export { holdsText, withText } from "./text-holders.ts";
export { listType, type Tuple, tupleType } from "./typed-lists.ts";
