/** How each kind of object that a player holds is read, and written back. */
import { pixelsOf } from "../../../runtime/imaging/pixels.ts";
import { Timeline } from "../../../runtime/members/placeholder/timeline.ts";
import type { Raster } from "../../../runtime/movie/raster.ts";
import { Player } from "../../../runtime/player/player.ts";
import { Scheduler } from "../../../runtime/player/scheduler.ts";
import { Score } from "../../../runtime/player/score.ts";
import { MemberBase } from "../../../runtime/script/member/member-base.ts";
import { SpriteBase } from "../../../runtime/script/sprite/sprite-base.ts";
import { SpriteChannel } from "../../../runtime/script/sprite/sprite-channel.ts";
import { Float, LingoSymbol, PRIVATE_STATE } from "../../../runtime/values/index.ts";
import { pageFieldsOfTimeline } from "./timelines.ts";

export type Contents = readonly unknown[] | Int32Array | Uint8Array;

/** One side of an object: its fields, say, or its entries. An object may have several. */
export interface Aspect<T = never> {
  /** What it holds now. The caller copies what it keeps. */
  read(target: T): Contents;
  /** Left out where it cannot change, and is read only for what it leads to. */
  write?(target: T, contents: never): void;
  /** Bytes that keeping it keeps alive, beyond its contents. */
  holds?(target: T): number;
}

/** Something that cannot be saved. The message completes "because". */
export class Obstacle extends Error {}

type Fields = Record<PropertyKey, unknown>;

/** A function's variables cannot be read. Those under these names use only constants, and objects that are saved anyway. */
const harmlessClosures = new Set<PropertyKey>(["findFont", "holdings", "changed", "refresh"]);
const harmless = new WeakSet<object>();

function keysOf(target: object): PropertyKey[] {
  const symbols = Object.getOwnPropertySymbols(target);
  return symbols.length > 0 ? [...Object.keys(target), ...symbols] : Object.keys(target);
}

/** As key, value, key, value. */
function fieldsExcept(...ignored: PropertyKey[]): Aspect<Fields> {
  const isSaved = (key: PropertyKey): boolean => !ignored.includes(key);
  const savedKeys = ignored.length > 0 ? (target: object) => keysOf(target).filter(isSaved) : keysOf;
  return {
    read(target) {
      const contents: unknown[] = [];
      for (const key of savedKeys(target)) {
        const value = target[key];
        if (typeof value === "function" && harmlessClosures.has(key)) harmless.add(value);
        contents.push(key, value);
      }
      return contents;
    },
    write(target, contents: unknown[]) {
      // Fields keep their order, since scripts can list them.
      const keys = savedKeys(target);
      const firstChange = keys.findIndex((key, index) => key !== contents[2 * index]);
      if (firstChange >= 0) for (const key of keys.slice(firstChange)) delete target[key];
      for (let at = 0; at < contents.length; at += 2) target[contents[at] as PropertyKey] = contents[at + 1];
    },
  };
}

const fields = fieldsExcept();
/** These are the page's, and not the movie's. */
const playerFields = fieldsExcept("options", "observers", "observed");
const timelineFields = fieldsExcept(...pageFieldsOfTimeline);
/** A generator cannot be saved, so a player is given a new one. */
const schedulerFields = fieldsExcept("stack");

const items: Aspect<unknown[]> = {
  read: (array) => array,
  write(array, contents: unknown[]) {
    array.length = contents.length;
    for (let at = 0; at < contents.length; at++) if (!Object.is(array[at], contents[at])) array[at] = contents[at];
  },
};

const mapEntries: Aspect<Map<unknown, unknown>> = {
  read(map) {
    const contents: unknown[] = [];
    map.forEach((value, key) => void contents.push(key, value));
    return contents;
  },
  write(map, contents: unknown[]) {
    map.clear();
    for (let at = 0; at < contents.length; at += 2) map.set(contents[at], contents[at + 1]);
  },
};

const setEntries: Aspect<Set<unknown>> = {
  read: (set) => [...set],
  write(set, contents: unknown[]) {
    set.clear();
    for (const entry of contents) set.add(entry);
  },
};

const dateTime: Aspect<Date> = {
  read: (date) => [date.getTime()],
  write: (date, [time]: [number]) => void date.setTime(time),
};

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

const bytes: Aspect<ArrayBufferView> = {
  read: bytesOf,
  write: (view, contents: Uint8Array) => bytesOf(view).set(contents),
};

/** Even pixels that no image can draw on any more are saved, since going further back undoes the drawing in them. */
const pixels: Aspect<Raster> = {
  read: pixelsOf,
  write(raster, contents: Int32Array) {
    pixelsOf(raster).set(contents);
    // It never goes back, since mattes and canvases are cached by it.
    raster.revision = (raster.revision ?? 0) + 1;
  },
  holds: ({ data }) => data.byteLength,
};

/** These show their private fields already, and so need no `PRIVATE_STATE`, which every built movie would carry. */
const shownFields: readonly [abstract new (...args: never[]) => object, Aspect][] = [
  [MemberBase, { read: (member: MemberBase) => [MemberBase.playerOf(member), MemberBase.found(member)] }],
  [SpriteBase, { read: (sprite: SpriteBase) => [SpriteBase.playerOf(sprite), SpriteBase.channelOf(sprite)] }],
  [SpriteChannel, { read: (channel: SpriteChannel) => [channel.sprite] }],
];

function privateFields(target: object): Aspect[] {
  const aspects: Aspect[] = [];
  for (let at = Object.getPrototypeOf(target); at; at = Object.getPrototypeOf(at)) {
    const { get, set } = Object.getOwnPropertyDescriptor(at, PRIVATE_STATE) ?? {};
    if (get) aspects.push({ read: (each) => get.call(each), write: (each, contents) => set?.call(each, contents) });
  }
  return [...aspects, ...shownFields.flatMap(([Kind, aspect]) => (target instanceof Kind ? [aspect] : []))];
}

function aspectsOfClass(target: object): readonly Aspect[] {
  if (target instanceof LingoSymbol || target instanceof Float || target instanceof Score) return [];
  if (Array.isArray(target)) return [items];
  if (ArrayBuffer.isView(target)) return [bytes];
  if (target instanceof Date) return [dateTime];
  if (target instanceof Map) return [fields, mapEntries];
  if (target instanceof Set) return [fields, setEntries];
  if (target instanceof Player) return [playerFields];
  if (target instanceof Scheduler) return [schedulerFields];
  if (target instanceof Timeline) return [timelineFields];
  // Generators, promises, weak maps and the page's own objects all name themselves.
  const [, kind] = /(\w+)]/.exec(Object.prototype.toString.call(target)) ?? [];
  if (kind !== "Object") throw new Obstacle(`the player holds a ${kind}, which cannot be saved`);
  return [fields, ...privateFields(target)];
}

const rasterFields = new Set(["width", "height", "data", "revision"]);

function isRaster(target: Partial<Raster>): boolean {
  return (
    "width" in target && Object.keys(target).every((key) => rasterFields.has(key)) && ArrayBuffer.isView(target.data)
  );
}

const byPrototype = new WeakMap<object, readonly Aspect[]>();

/** None, for an object that never changes. Throws an `Obstacle` for one that cannot be read whole. */
export function aspectsOf(target: object): readonly Aspect[] {
  if (typeof target === "function") {
    const isClass = Object.getOwnPropertyDescriptor(target, "prototype")?.writable === false;
    if (isClass || harmless.has(target)) return [];
    throw new Obstacle("the player holds a function, which cannot be saved");
  }
  const isPrototype = Object.hasOwn(target, "constructor") && target.constructor?.prototype === target;
  if (isPrototype) return [];
  const prototype: object | null = Object.getPrototypeOf(target);
  if (!prototype || prototype === Object.prototype) return isRaster(target) ? [pixels] : [fields];
  if (!byPrototype.has(prototype)) byPrototype.set(prototype, aspectsOfClass(target));
  return byPrototype.get(prototype) as readonly Aspect[];
}
