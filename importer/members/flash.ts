import { readSwf, swfTags } from "../../runtime/members/flash/swf.ts";
import type { MemberData, MemberOf } from "../../runtime/movie/data.ts";
import { eventPassModes, playbackModes, scaleModes } from "../../runtime/movie/flash-modes.ts";
import { limits } from "../../runtime/movie/limits.ts";
import type { Bytes } from "../bytes.ts";
import { decoderOf } from "../text.ts";
import { checkedSize, type MemberContext } from "./context.ts";
import { lostMedia } from "./lost-media.ts";

type Extent = Pick<MemberOf<"flash">, "width" | "height" | "regPoint">;
type Timeline = Pick<MemberOf<"flash">, "width" | "height" | "frameCount" | "frameRate" | "labels" | "hasActions">;

/** From this version on, a frame's ActionScript may be in a class. */
const FIRST_WITH_CLASSES = 9;

/** Flash and vector shape members store their size and registration point alike, from `at` in their settings. */
export function flashExtent(settings: Bytes, at: number): Extent {
  const [centred, v = 0, h = 0, top = 0, left = 0, bottom = 0, right = 0] = [0, 1, 2, 3, 4, 5, 6].map((index) =>
    settings.i32(at + index * 4),
  );
  const { width, height } = checkedSize({ width: right - left, height: bottom - top });
  return { width, height, regPoint: centred ? [width >> 1, height >> 1] : [h, v] };
}

export function decodeFlash(context: MemberContext, settings: Bytes): MemberData {
  const { chunk, linkedContent, linkedName } = context;
  const embedded = chunk("XMED", "Flash movie");
  const swf = embedded && embedded.length > 12 ? embedded.data.subarray(12) : linkedContent;
  const timeline = swf && swfTimeline(swf);
  const setting = (at: number): number | undefined => (settings.length >= at + 4 ? settings.u32(at) : undefined);
  const unlessOn = (at: number): false | undefined => (setting(at) === 0 ? false : undefined);
  const facts = {
    ...timeline,
    ...flashExtent(settings, 32),
    pausedAtStart: Boolean(setting(76)),
    loop: Boolean(setting(80)),
  };
  const playbackMode = unlessUsual(playbackModes[setting(176) ?? 0], "normal");
  const fixedRate = playbackMode === "fixed" ? Math.min(setting(100) ?? 0, 999) : undefined;
  if (!swf || !timeline) {
    const lost = lostMedia(context, "flash", swf && "has a damaged Flash movie");
    return { ...lost, ...facts, frameRate: fixedRate || undefined };
  }
  context.reserve(swf.length);
  const switches = { sound: unlessOn(68), imageEnabled: unlessOn(72), buttonsEnabled: unlessOn(156) };
  const modes = {
    playbackMode,
    fixedRate,
    scaleMode: unlessUsual(scaleModes[setting(92) ?? -1], "autoSize"),
    eventPassMode: unlessUsual(eventPassModes[setting(164) ?? 0], "passAlways"),
  };
  return { type: "flash", file: context.save("swf", swf), fileName: linkedName, ...facts, ...switches, ...modes };
}

function unlessUsual<T>(value: T, usual: T): T | undefined {
  return value === usual ? undefined : value;
}

/** Nothing if the file is damaged. */
export function swfTimeline(file: Uint8Array): Timeline | undefined {
  const swf = readSwf(file);
  if (!swf) return undefined;
  const decode = decoderOf(swf.version < 6 ? "windows-1252" : "utf-8");
  const labels = new Map<string, number>();
  let frame = 1;
  for (const { code, content } of swf.tags) {
    if (code === swfTags.showFrame) frame++;
    if (code !== swfTags.frameLabel) continue;
    const [label = ""] = decode(content).split("\0");
    if (!labels.has(label)) labels.set(label, frame);
  }
  return {
    width: Math.min(swf.width, limits.side),
    height: Math.min(swf.height, limits.side),
    frameCount: swf.frameCount,
    frameRate: swf.frameRate || undefined,
    hasActions:
      swf.version < FIRST_WITH_CLASSES && !swf.tags.some(({ code }) => code === swfTags.doAction) ? false : undefined,
    labels: labels.size > 0 ? Object.fromEntries(labels) : undefined,
  };
}
