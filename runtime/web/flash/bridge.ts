/**
 * Ruffle has no call to go to a frame or to read a variable, but a page can call what a movie's own ActionScript
 * offers. So each movie is made to load one more, into a level of its own, that offers these.
 */
import { joined, type Swf, swfTags } from "../../members/flash/swf.ts";

export const BRIDGE_ADDRESS = "https://exitframe.invalid/bridge.swf";
const LEVEL = "_level15999";

/** ActionScript's instructions, by their names in the SWF specification. */
const op = {
  pop: 0x17,
  getVariable: 0x1c,
  setVariable: 0x1d,
  callFunction: 0x3d,
  return: 0x3e,
  typeOf: 0x44,
  add: 0x47,
  duplicate: 0x4c,
  swap: 0x4d,
  getMember: 0x4e,
  callMethod: 0x52,
  getUrl: 0x83,
  push: 0x96,
  defineFunction: 0x9b,
  if: 0x9d,
  call: 0x9e,
} as const;

type Code = number[];

const u16 = (number: number): Code => [number & 255, (number >> 8) & 255];
const u32 = (number: number): Code => [...u16(number), ...u16(number >> 16)];
const text = (string: string): Code => [...new TextEncoder().encode(string), 0];
const action = (code: number, content: Code): Code => [code, ...u16(content.length), ...content];
const tag = (code: number, content: Code): Code => [...u16((code << 6) | 63), ...u32(content.length), ...content];
const push = (...values: (string | number)[]): Code =>
  action(
    op.push,
    values.flatMap((value) => (typeof value === "string" ? [0, ...text(value)] : [7, ...u32(value)])),
  );
const read = (name: string): Code => [...push(name), op.getVariable];
const evaluate = (name: string): Code => [...read(name), op.getVariable];

/** `return typeof value + ":" + value`, for the value on the stack. */
const returnTyped = (): Code => [op.duplicate, op.typeOf, ...push(":"), op.add, op.swap, op.add, op.return];

/** `ExternalInterface.addCallback(name, 0, function (...parameters) { body })` */
function offer(name: string, parameters: string[], body: Code): Code {
  const signature = [...text(""), ...u16(parameters.length), ...parameters.flatMap(text), ...u16(body.length)];
  const callee = [...read("flash.external.ExternalInterface"), ...push("addCallback")];
  return [...action(op.defineFunction, signature), ...body, ...push(0, name, 3), ...callee, op.callMethod, op.pop];
}

/** `ASSetPropFlags(object, name, 0, theFlagsOfEveryVersion)` */
function reveal(object: string, name: string): Code {
  return [...push(0x7ff8, 0, name), ...read(object), ...push(4, "ASSetPropFlags"), op.callFunction, op.pop];
}

const bridgeCode = (): Code => [
  // Each step of the way is hidden from movies older than Flash 8.
  ...reveal("_global", "flash"),
  ...reveal("_global.flash", "external"),
  ...reveal("_global.flash.external", "ExternalInterface"),
  ...reveal("_global.flash.external.ExternalInterface", "addCallback"),
  ...[...push("ready", 1), op.setVariable],
  ...offer("get", ["path"], [...evaluate("path"), ...returnTyped()]),
  ...offer("set", ["path", "value"], [...read("path"), ...read("value"), op.setVariable]),
  ...offer("callFrame", ["frame"], [...read("frame"), ...action(op.call, [])]),
  // `object[method].apply(object, values)`
  ...offer(
    "call",
    ["path", "method", "values"],
    [
      ...[...read("values"), ...evaluate("path"), ...push(2)],
      ...[...evaluate("path"), ...read("method"), op.getMember, ...push("apply"), op.callMethod, ...returnTyped()],
    ],
  ),
];

function swfFile(version: number, parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const body = joined(parts);
  return joined([[...text("FWS").slice(0, 3), version, ...u32(body.length + 8)], body]);
}

/** It takes its movie's version, since letter case counts in names from Flash 7 on. */
export function bridgeFor({ version }: Pick<Swf, "version">): Uint8Array<ArrayBuffer> {
  const header = [0, ...u16(256), ...u16(1)];
  const tags = [tag(swfTags.doAction, [...bridgeCode(), 0]), tag(swfTags.showFrame, []), tag(swfTags.end, [])];
  return swfFile(Math.max(6, Math.min(version, 8)), [header, ...tags]);
}

/** The movie, with a first frame that also loads the bridge unless that is there. */
export function withBridge({ version, body, tags }: Swf): Uint8Array<ArrayBuffer> {
  const load = action(op.getUrl, [...text(BRIDGE_ADDRESS), ...text(LEVEL)]);
  const code = [...read(`${LEVEL}:ready`), ...action(op.if, u16(load.length)), ...load, 0];
  const at = tags.find((each) => each.code === swfTags.showFrame)?.at;
  return swfFile(version, [body.subarray(0, at), tag(swfTags.doAction, code), body.subarray(at)]);
}
