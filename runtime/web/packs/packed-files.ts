import { lazyRaster, pngPixels } from "../../members/bitmap/png.ts";
import type { MovieData } from "../../movie/data.ts";
import type { Raster } from "../../movie/raster.ts";
import { type MovieSource, ownFontsOf, type Packed, picturesOf } from "../../movie/source.ts";
import { loadPicture } from "../load-movie.ts";
import { firstFrame } from "./opening.ts";
import type { Pack } from "./pack.ts";

/** A picture is decoded ahead of its use only if the page has this long to spare. */
const IDLE_MS = 5;

/** Which pack a file is in, and where. A picture has its size here if it can be decoded at the moment of its use. */
export type PackEntry = readonly [pack: number, start: number, bytes: number, width?: number, height?: number];

/** One movie's files, in the packs that it shares with the movies that it goes to. */
export class PackedFiles implements Packed {
  private pictures: Map<string, Raster> | undefined;
  private readonly addedFonts = new Set<string>();

  constructor(
    readonly packs: readonly Pack[],
    private readonly entries: Readonly<Record<string, PackEntry>>,
  ) {}

  async files(): Promise<Map<string, Uint8Array>> {
    await this.arrival();
    return new Map(Object.keys(this.entries).map((file) => [file, this.contentOf(file) as Uint8Array]));
  }

  async load(data: MovieData): Promise<Map<string, Raster>> {
    await this.arrival();
    if (!this.pictures) {
      this.pictures = await this.loadArrived(data);
      decodeWhenIdle([...this.pictures.values()].reverse());
    }
    return this.pictures;
  }

  async arrival(): Promise<void> {
    await Promise.all(this.packs.map((pack) => pack.arrival()));
  }

  /** A picture whose pack has not arrived is left out, or else is blank and tells `onMissing` when it is read. */
  async loadArrived(data: MovieData, onMissing?: (pack: Pack) => void): Promise<Map<string, Raster>> {
    await this.addFonts(data);
    const usesAlpha = picturesOf(data);
    const rasters = new Map<string, Raster>();
    for (const [file, [pack, , , width, height]] of Object.entries(this.entries)) {
      const content = this.contentOf(file);
      if (width !== undefined && height !== undefined) {
        const pixels = (): Uint8ClampedArray => {
          if (!content) onMissing?.(this.packs[pack] as Pack);
          return content ? pngPixels(content) : new Uint8ClampedArray(width * height * 4);
        };
        rasters.set(file, lazyRaster(file, width, height, pixels));
      } else if (content && usesAlpha.has(file)) {
        rasters.set(file, await loadPicture(file, content, usesAlpha.get(file)));
      }
    }
    return rasters;
  }

  firstFrame(source: MovieSource): Promise<Raster | undefined> {
    return firstFrame(source, this);
  }

  private contentOf(file: string): Uint8Array<ArrayBuffer> | undefined {
    const [pack, start, bytes] = this.entries[file] as PackEntry;
    return this.packs[pack]?.content?.subarray(start, start + bytes);
  }

  private async addFonts(data: MovieData): Promise<void> {
    const loading = ownFontsOf(data).map(({ file, family }) => {
      const content = this.contentOf(file);
      if (!content || this.addedFonts.has(file)) return undefined;
      this.addedFonts.add(file);
      const face = new FontFace(family, content);
      document.fonts.add(face);
      return face.load();
    });
    // One of the machine's own fonts stands in for any that fails.
    await Promise.allSettled(loading);
  }
}

/** So that a new level does not stutter. A browser that cannot say when it is idle decodes each as it is needed. */
function decodeWhenIdle(waiting: Raster[]): void {
  globalThis.requestIdleCallback?.((deadline) => {
    while (waiting.length > 0 && deadline.timeRemaining() > IDLE_MS) void waiting.pop()?.data;
    if (waiting.length > 0) decodeWhenIdle(waiting);
  });
}
