import type { MovieData } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import type { Config } from "../container/config.ts";

export function decodeMarkers(chunk: Bytes, { decode }: Config): MovieData["markers"] {
  const count = chunk.length ? chunk.u16(0) : 0;
  if (count === 0) return undefined;
  const labels = chunk.slice(6 + count * 4);
  const markers = new Map<string, number[]>();
  for (let index = 0; index < count; index++) {
    const start = chunk.u16(4 + index * 4);
    // Lines after the first are the author's comments.
    const [name = ""] = decode(labels.slice(start, chunk.u16(8 + index * 4) - start).data).split("\r");
    const frames = markers.get(name) ?? [];
    frames.push(Math.max(1, chunk.u16(2 + index * 4)));
    markers.set(name, frames);
  }
  return Object.fromEntries(
    [...markers].map(([name, frames]) => [name, frames.length > 1 ? frames : (frames[0] ?? 1)]),
  );
}
