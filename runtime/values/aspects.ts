/** The one way to read what an object of a run holds, and to write that back. Checkpoints and the memory limit use it. */
import { Float } from "./number.ts";
import { HOST_FIELDS, PRIVATE_STATE, type ShowsState } from "./private-state.ts";
import { LingoSymbol } from "./symbol.ts";

export type Contents = readonly unknown[] | Uint8Array;

/** One side of an object: its fields, say, or its entries. An object may have several. */
export interface Aspect<T = never> {
  /** What it holds now. The caller copies what it keeps. */
  read(target: T): Contents;
  /** Left out where it cannot change, and is read only for what it leads to. */
  write?(target: T, contents: never): void;
  /** What has weight among the contents, where that is not all of them. */
  parts?(target: T): readonly unknown[];
  /** Its weight, where it leads to nothing and reading it would be slow. */
  bytes?(target: T): number;
  /** A number that changes whenever the contents do, and so spares reading them. */
  revision?(target: T): number;
}

type Fields = Record<string, unknown>;

/** As name, value, name, value. */
function fieldsExcept(ignored: readonly string[]): Aspect<Fields> {
  const savedKeys =
    ignored.length > 0 ? (target: object) => Object.keys(target).filter((key) => !ignored.includes(key)) : Object.keys;
  return {
    read(target) {
      const contents: unknown[] = [];
      for (const key of savedKeys(target)) contents.push(key, target[key]);
      return contents;
    },
    parts: (target) => savedKeys(target).map((key) => target[key]),
    write(target, contents: unknown[]) {
      // Fields keep their order, since scripts can list them.
      const keys = savedKeys(target);
      const firstChange = keys.findIndex((key, index) => key !== contents[2 * index]);
      if (firstChange >= 0) for (const key of keys.slice(firstChange)) delete target[key];
      for (let at = 0; at < contents.length; at += 2) target[contents[at] as string] = contents[at + 1];
    },
  };
}

const fields = /* @__PURE__ */ fieldsExcept([]);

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
  bytes: (view) => view.byteLength,
};

interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
  revision?: number;
}

/** Even pixels that no image can draw on any more are saved, since going further back undoes the drawing in them. */
const pixels: Aspect<Pixels> = {
  read: ({ data }) => bytesOf(data),
  write(raster, contents: Uint8Array) {
    bytesOf(raster.data).set(contents);
    // It never goes back, since mattes and canvases are cached by it.
    raster.revision = (raster.revision ?? 0) + 1;
  },
  // A picture weighs the same before it is decoded as after, so that a movie passes or fails its limit alike.
  bytes: ({ width, height }) => width * height * 4,
  revision: ({ revision = 0 }) => revision,
};

const pixelFields = ["width", "height", "data", "revision"];

function arePixels(target: Partial<Pixels>): boolean {
  return "width" in target && "data" in target && Object.keys(target).every((key) => pixelFields.includes(key));
}

function privateFields(target: object): Aspect[] {
  const aspects: Aspect[] = [];
  for (let at = Object.getPrototypeOf(target); at; at = Object.getPrototypeOf(at)) {
    const { get, set } = Object.getOwnPropertyDescriptor(at, PRIVATE_STATE) ?? {};
    if (get)
      aspects.push({ read: (each) => get.call(each), write: set && ((each, contents) => set.call(each, contents)) });
  }
  return aspects;
}

/** Generators, promises, weak maps and a page's own objects all name themselves. */
export function builtInName(target: object): string {
  return Object.prototype.toString.call(target).slice("[object ".length, -1);
}

function aspectsOfClass(target: ShowsState): readonly Aspect[] | undefined {
  if (target instanceof LingoSymbol || target instanceof Float) return [];
  if (Array.isArray(target)) return [items];
  if (ArrayBuffer.isView(target)) return [bytes];
  if (target instanceof Date) return [dateTime];
  const own = fieldsExcept(target[HOST_FIELDS] ?? []);
  if (target instanceof Map) return [own, mapEntries];
  if (target instanceof Set) return [own, setEntries];
  return builtInName(target) === "Object" ? [own, ...privateFields(target)] : undefined;
}

const byPrototype = /* @__PURE__ */ new WeakMap<object, readonly Aspect[] | undefined>();

/** Empty for an object that never changes, such as a class. Nothing for one that cannot be read, such as a closure. */
export function aspectsOf(target: object): readonly Aspect[] | undefined {
  if (typeof target === "function")
    return Object.getOwnPropertyDescriptor(target, "prototype")?.writable === false ? [] : undefined;
  if (Object.hasOwn(target, "constructor") && target.constructor?.prototype === target) return [];
  const prototype: object | null = Object.getPrototypeOf(target);
  if (!prototype || prototype === Object.prototype) return arePixels(target) ? [pixels] : [fields];
  if (!byPrototype.has(prototype)) byPrototype.set(prototype, aspectsOfClass(target));
  return byPrototype.get(prototype);
}
