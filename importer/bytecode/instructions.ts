/** Lingo's instructions, under the names that ProjectorRays and ScummVM's authors gave them. */
import type { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";

// biome-ignore format: a table.
export const opcodes = {
  ret: 0x01, retFactory: 0x02, pushZero: 0x03, mul: 0x04, add: 0x05, sub: 0x06, div: 0x07, mod: 0x08, inv: 0x09,
  joinStr: 0x0a, joinPadStr: 0x0b, lt: 0x0c, ltEq: 0x0d, ntEq: 0x0e, eq: 0x0f, gt: 0x10, gtEq: 0x11, and: 0x12, or: 0x13,
  not: 0x14, containsStr: 0x15, startsStr: 0x16, getChunk: 0x17, hiliteChunk: 0x18, ontoSpr: 0x19, intoSpr: 0x1a,
  getField: 0x1b, startTell: 0x1c, endTell: 0x1d, pushList: 0x1e, pushPropList: 0x1f, swap: 0x21, callJavaScript: 0x26,
  pushInt8: 0x41, pushArgListNoRet: 0x42, pushArgList: 0x43, pushCons: 0x44, pushSymb: 0x45, pushVarRef: 0x46,
  getGlobal2: 0x48, getGlobal: 0x49, getProp: 0x4a, getParam: 0x4b, getLocal: 0x4c, setGlobal2: 0x4e, setGlobal: 0x4f,
  setProp: 0x50, setParam: 0x51, setLocal: 0x52, jmp: 0x53, endRepeat: 0x54, jmpIfZ: 0x55, localCall: 0x56, extCall: 0x57,
  objCallV4: 0x58, put: 0x59, putChunk: 0x5a, deleteChunk: 0x5b, get: 0x5c, set: 0x5d, getMovieProp: 0x5f,
  setMovieProp: 0x60, getObjProp: 0x61, setObjProp: 0x62, tellCall: 0x63, peek: 0x64, pop: 0x65, theBuiltin: 0x66,
  objCall: 0x67, pushChunkVarRef: 0x6d, pushInt16: 0x6e, pushInt32: 0x6f, getChainedProp: 0x70, pushFloat32: 0x71,
  getTopLevelProp: 0x72, newObj: 0x73,
} as const;

export type Op = keyof typeof opcodes;

export interface Instruction {
  readonly op: Op;
  /** For a jump, the index of the instruction that it goes to. */
  readonly operand: number;
}

const byCode = new Map(Object.entries(opcodes).map(([op, code]) => [code as number, op as Op]));

/** The top two bits of a code give the size of its operand: none, or 1, 2 or 4 bytes. */
export function readInstructions(code: Bytes): Instruction[] {
  const read: (Instruction & { readonly at: number })[] = [];
  for (let at = 0; at < code.length; ) {
    const size = [0, 1, 2, 4][code.u8(at) >> 6] as number;
    const op = byCode.get(size === 0 ? code.u8(at) : 0x40 + (code.u8(at) & 63));
    if (!op) throw new ImportError(`has the unknown instruction ${code.u8(at)}`);
    read.push({ op, operand: operandOf(op, code.slice(at + 1, size)), at });
    at += 1 + size;
  }
  const indexes = new Map(read.map(({ at }, index) => [at, index])).set(code.length, read.length);
  return read.map(({ op, operand, at }) => {
    if (op !== "jmp" && op !== "jmpIfZ" && op !== "endRepeat") return { op, operand };
    const target = indexes.get(op === "endRepeat" ? at - operand : at + operand);
    if (target === undefined) throw new ImportError("has a jump that leads nowhere");
    return { op, operand: target };
  });
}

function operandOf(op: Op, bytes: Bytes): number {
  const isSigned = op === "pushInt8" || op === "pushInt16";
  if (bytes.length === 4) return op === "pushFloat32" ? bytes.f32(0) : bytes.i32(0);
  if (bytes.length === 2) return isSigned ? bytes.i16(0) : bytes.u16(0);
  return bytes.length === 0 ? 0 : op === "pushInt8" ? (bytes.u8(0) << 24) >> 24 : bytes.u8(0);
}
