import { boxOf } from "../../runtime/members/vector-path/outline.ts";
import type { VectorPath, Vertex } from "../../runtime/members/vector-path/schema.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { type Bytes, hex } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import type { MemberContext } from "./context.ts";
import { flashExtent } from "./flash.ts";

const vertexListAt = 228;
const propertyListTag = 10;
const knownSymbolFlag = 0x80000000;

/** The settings are those of a Flash member, then the line and the fill, and then `vertexList` as Lingo stores a list. */
export function decodeVectorShape(_context: MemberContext, settings: Bytes): VectorPath {
  const { width = 0, height = 0, regPoint } = flashExtent(settings, 16);
  const color = (at: number): string =>
    hex((settings.u8(at + 7) << 16) | (settings.u8(at + 11) << 8) | settings.u8(at + 15));
  const decimal = (at: number): number => Number(settings.f32(at).toFixed(3));
  const fillMode = (["none", "solid", "gradient"] as const)[settings.u32(136)];
  const shape: VectorPath = {
    type: "vectorPath",
    regPoint: settings.u32(16) ? undefined : regPoint,
    closed: settings.u32(128) !== 0,
    strokeWidth: decimal(132),
    strokeColor: color(164),
    backgroundColor: color(196),
    fillMode,
    fillColor: color(180),
    endColor: color(212),
    gradientType: settings.u32(140) ? "radial" : undefined,
    fillScale: decimal(144),
    fillDirection: decimal(148) || undefined,
    fillOffset: settings.i32(156) || settings.i32(152) ? [settings.i32(156), settings.i32(152)] : undefined,
    fillCycles: Math.max(1, Math.min(settings.u32(160), 7)),
    curves: decodeCurves(settings.slice(vertexListAt)),
  };
  const [left, top, right, bottom] = boxOf(shape);
  const fits = right - left === width && bottom - top === height;
  return fits ? shape : { ...shape, box: [left, top, left + width, top + height] };
}

/** A symbol is spelt out the first time, and numbered after that. */
function decodeCurves(stored: Bytes): Vertex[][] {
  const count = stored.u32(4);
  if (count > limits.vertices) throw new ImportError(`has ${count} vertices; the limit is ${limits.vertices}`);
  const symbols: string[] = [];
  let at = 8;
  const next = (): number => {
    at += 4;
    return stored.i32(at - 4);
  };
  const nextSymbol = (): string | undefined => {
    next();
    const length = next();
    if (length & knownSymbolFlag) return symbols[length & ~knownSymbolFlag];
    symbols.push(new TextDecoder().decode(stored.slice(at, length).data).toLowerCase());
    at += length;
    return symbols.at(-1);
  };
  const curves: Vertex[][] = [[]];
  for (let index = 0; index < count; index++) {
    const isVertex = next() === propertyListTag;
    const places = new Map<string | undefined, [number, number]>();
    for (let properties = next(); properties > 0; properties--) {
      const name = nextSymbol();
      if (!isVertex) continue;
      const [, v, h] = [next(), next(), next()];
      if (h !== 0 || v !== 0) places.set(name, [h, v]);
    }
    const vertex = {
      at: places.get("vertex") ?? [0, 0],
      handle1: places.get("handle1"),
      handle2: places.get("handle2"),
    };
    if (isVertex) curves.at(-1)?.push(vertex);
    else curves.push([]);
  }
  return curves;
}
