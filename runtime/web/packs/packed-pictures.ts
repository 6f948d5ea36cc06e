import { lazyRaster, pngPixels } from "../../members/bitmap/png.ts";
import type { Raster } from "../../movie/raster.ts";
import type { MovieSource, PackedPictures, PicturePack } from "../../movie/source.ts";
import { Download } from "./download.ts";
import { showOpening } from "./opening.ts";

/** A picture is decoded ahead of its use only if the page has this long to spare. */
const IDLE_MS = 5;

/** @internal The Vite plug-in gives one to a movie that has many pictures. */
export class PicturePacks implements PackedPictures {
  readonly downloads: Download[];
  private pictures: Map<string, Raster> | undefined;

  constructor(packs: readonly PicturePack[]) {
    this.downloads = packs.map((pack) => new Download(pack));
  }

  async files(): Promise<Map<string, Uint8Array>> {
    const packs = await Promise.all(this.downloads.map((download) => download.arrival()));
    return new Map(packs.flatMap((files) => [...files]));
  }

  async load(): Promise<Map<string, Raster>> {
    await this.files();
    if (!this.pictures) {
      this.pictures = this.rasters();
      decodeWhenIdle([...this.pictures.values()].reverse());
    }
    return this.pictures;
  }

  /** A picture whose pack has not arrived is blank, and tells `onMissing` when it is read. */
  rasters(onMissing?: (download: Download) => void): Map<string, Raster> {
    const rasters = new Map<string, Raster>();
    for (const download of this.downloads) {
      for (const [file, width, height] of download.pack.pictures) {
        const pixels = (): Uint8ClampedArray => {
          const content = download.files?.get(file);
          if (!content) onMissing?.(download);
          return content ? pngPixels(content) : new Uint8ClampedArray(width * height * 4);
        };
        rasters.set(file, lazyRaster(file, width, height, pixels));
      }
    }
    return rasters;
  }

  showOpening(container: object, source: MovieSource): Promise<void> {
    return showOpening(container as Element, source);
  }
}

/** So that a new level does not stutter. A browser that cannot say when it is idle decodes each as it is needed. */
function decodeWhenIdle(waiting: Raster[]): void {
  globalThis.requestIdleCallback?.((deadline) => {
    while (waiting.length > 0 && deadline.timeRemaining() > IDLE_MS) void waiting.pop()?.data;
    if (waiting.length > 0) decodeWhenIdle(waiting);
  });
}
