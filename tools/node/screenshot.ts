import { createRequire } from "node:module";
import type * as Skia from "@napi-rs/canvas";
import type { Theme } from "../../runtime/movie/data.ts";
import type { Raster } from "../../runtime/movie/raster.ts";
import type { CanvasPlatform } from "../../runtime/player/member/kind.ts";
import type { Player } from "../../runtime/player/player.ts";
import { Renderer } from "../../runtime/render/renderer.ts";
import { STANDARD_FONTS } from "./fonts.ts";
import { readBytes } from "./read-file.ts";

export interface ScreenshotOptions {
  /** Pixels of the picture to one of the stage. By default, 1. */
  readonly scale?: number;
  /** Replaces tokens of the movie's theme. */
  readonly theme?: Theme;
}

let library: typeof Skia | undefined;
/** By family. They are added before anything more is drawn. */
const fontsToAdd = new Map<string, Buffer>();

/** Loaded when it is first needed, since most runs draw nothing. */
export function skia(): typeof Skia {
  if (!library) {
    library = createRequire(import.meta.url)("@napi-rs/canvas") as typeof Skia;
    for (const { address, family } of STANDARD_FONTS) addFont(address, family);
  }
  return library;
}

/** A font's family is named after its contents, so that two movies cannot take each other's. */
export function addFont(file: string, family = ""): void {
  fontsToAdd.set(family, readBytes(file));
}

/** Skia's canvas has all that the renderer uses, but declares its own types. */
export const nodePlatform: CanvasPlatform = {
  createSurface(width, height) {
    const { createCanvas, GlobalFonts } = skia();
    for (const [family, font] of fontsToAdd) if (!GlobalFonts.has(family)) GlobalFonts.register(font, family);
    fontsToAdd.clear();
    return createCanvas(width, height).getContext("2d") as unknown as CanvasRenderingContext2D;
  },
  createPath: (svg) => (svg ? new (skia().Path2D)(svg) : new (skia().Path2D)()) as unknown as Path2D,
};

/** The stage as it is now, as a PNG file. */
export function screenshot(player: Player, options?: ScreenshotOptions): Buffer {
  return (drawStage(player, options).canvas as unknown as Skia.Canvas).toBuffer("image/png");
}

/** The stage as it is now, as RGBA pixels. */
export function stagePixels(player: Player, options?: ScreenshotOptions): Raster {
  const surface = drawStage(player, options);
  const { width, height } = surface.canvas;
  return { width, height, data: surface.getImageData(0, 0, width, height).data };
}

function drawStage(player: Player, { scale = 1, theme }: ScreenshotOptions = {}): CanvasRenderingContext2D {
  const { data } = player.movie;
  const surface = nodePlatform.createSurface(
    Math.round(data.stage.width * scale),
    Math.round(data.stage.height * scale),
  );
  new Renderer(nodePlatform).draw(surface, player, { ...data.theme, ...theme });
  return surface;
}
