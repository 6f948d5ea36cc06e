export { nextSlice, refillBudget, spend, watchMemory } from "./budget.ts";
export { char, item, line, withChar, withItem, withLine, withWord, word } from "./chunk-names.ts";
export { type ChunkKind, chunk, chunkCount, chunkExtent, withChunk, withoutChunk } from "./chunks.ts";
export { Color, currentPalette, paletteIndex, rgb, systemPalette } from "./color.ts";
export { compare, equals, foldCase } from "./compare.ts";
export { Compound } from "./compound.ts";
export {
  brief,
  describe,
  expectedButFound,
  nested,
  numericValue,
  toBoolean,
  toInteger,
  toNumber,
  toNumeric,
  toText,
  unexpected,
} from "./convert.ts";
export { date, LingoDate } from "./date.ts";
export { isScriptFault, LimitError, LingoError, nearestName } from "./error.ts";
export { Coordinates, Point, point, Rect, rect } from "./geometry.ts";
export { checkListSize, checkStringSize, valueLimits } from "./limits.ts";
export { deepCopy, List, list } from "./list.ts";
export { constantNamed, parseLiteral } from "./literal.ts";
export { allocate, OBJECT_BYTES, SOUND_BYTES, settleMemory } from "./memory.ts";
export { boxFloat, Float, isInteger, type Numeric, parseNumber, roundToInteger } from "./number.ts";
export { quotient } from "./numeric-operators.ts";
export { constant, HOST_FIELDS, PRIVATE_STATE } from "./private-state.ts";
export { PropList, propList } from "./prop-list.ts";
export { Random } from "./random.ts";
export { budget, createValueState, useValueState, type ValueState, valueState } from "./state.ts";
export { LingoSymbol } from "./symbol.ts";
export { symbol } from "./symbol-table.ts";
export { ANY_TERM, LingoObject, type Value } from "./value.ts";
export { Vector, vector } from "./vector.ts";
