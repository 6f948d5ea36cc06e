import type { MovieSource } from "exitframe/web";
import { instantiate } from "../../../compiler/compile.ts";
import { lingoHooks } from "../../../compiler/evaluate.ts";
import { storedPixels } from "../../../importer/members/stored-picture.ts";
import { lazyRaster } from "../../../runtime/members/bitmap/png.ts";
import type { PreparedMovie } from "./prepared.ts";
import { shippedFor } from "./shipped.ts";

/** Makes sources of a movie, and of the same movie once it has more files. */
export class Reviver {
  /** A sound that keeps its address need not be decoded again. */
  private readonly addresses = new Map<string, string>();

  constructor(signal: AbortSignal) {
    signal.addEventListener("abort", () => this.addresses.forEach(URL.revokeObjectURL));
  }

  sourceOf({ data, scripts, pictures, media, texts, movies }: PreparedMovie, name = ""): MovieSource {
    const mapped = <T, U>(map: ReadonlyMap<string, T>, change: (value: T, key: string) => U): [string, U][] =>
      [...map].map(([key, value]) => [key, change(value, key)]);
    const others = [...movies.values()].map((other) => other.data);
    return {
      data,
      ...shippedFor(data, others),
      lingo: lingoHooks,
      files: texts,
      scripts: Object.fromEntries(mapped(scripts, (code) => ({ default: instantiate({ code }) }))),
      pictures: new Map(
        mapped(pictures, (each, file) => lazyRaster(file, each.width, each.height, () => storedPixels(each))),
      ),
      media: Object.fromEntries(mapped(media, (content, file) => this.addressOf(`${name}/${file}`, content))),
      movies: Object.fromEntries(mapped(movies, (other, key) => this.sourceOf(other, key))),
    };
  }

  private addressOf(path: string, content: Uint8Array): string {
    const key = `${path} ${content.length}`;
    const address = this.addresses.get(key) ?? URL.createObjectURL(new Blob([content as BlobPart]));
    this.addresses.set(key, address);
    return address;
  }
}
