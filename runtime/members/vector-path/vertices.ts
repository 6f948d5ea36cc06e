/** Between a shape's curves and Lingo's `vertexList`. */
import { limits } from "../../movie/limits.ts";
import { asPoint } from "../../script/coercions.ts";
import {
  LingoError,
  List,
  list,
  PropList,
  point,
  symbol,
  toNumber,
  unexpected,
  type Value,
} from "../../values/index.ts";
import type { Vertex } from "./schema.ts";

/** A vertex, or the break before a new curve. */
export type Entry = Vertex | "newCurve";

export function entriesOf(curves: readonly Vertex[][]): Entry[] {
  return curves.flatMap((curve, index): Entry[] => (index > 0 ? ["newCurve", ...curve] : curve));
}

export function curvesOf(entries: readonly Entry[]): Vertex[][] {
  if (entries.length > limits.vertices) throw new LingoError(`A vector shape holds ${limits.vertices} vertices.`);
  const curves: Vertex[][] = [[]];
  for (const entry of entries) {
    if (entry === "newCurve") curves.push([]);
    else curves.at(-1)?.push(entry);
  }
  return curves;
}

export function placeOf(value: Value): [number, number] {
  const within = (each: Value): number => Math.max(-limits.pictureSide, Math.min(toNumber(each), limits.pictureSide));
  const { locH, locV } = asPoint(value);
  return [within(locH), within(locV)];
}

export function toLingo(entries: readonly Entry[]): List<Value> {
  return new List(
    entries.map((entry) => {
      if (entry === "newCurve") return list(symbol("newCurve"));
      const places = Object.entries({ vertex: entry.at, handle1: entry.handle1, handle2: entry.handle2 });
      return new PropList(places.flatMap(([name, at]) => (at ? [[symbol(name), point(...at)] as const] : [])));
    }),
  );
}

export function fromLingo(vertices: Value): Entry[] {
  if (!(vertices instanceof List)) throw unexpected("a list of vertices", vertices);
  return vertices.items.map((entry) => {
    if (!(entry instanceof PropList)) return "newCurve";
    const [at = [0, 0], handle1, handle2] = ["vertex", "handle1", "handle2"].map((name) => {
      const value = entry.getaProp(symbol(name));
      return value === undefined ? undefined : placeOf(value);
    });
    return entry.findPos(symbol("newCurve")) ? "newCurve" : { at, handle1, handle2 };
  });
}
