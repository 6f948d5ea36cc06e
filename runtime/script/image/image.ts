import { copyPixels } from "../../imaging/copy-pixels.ts";
import {
  ditherToDepth,
  grays,
  keepToDepth,
  nearestIndex,
  type Palette,
  paletteOfDepth,
  recolor,
  reducePixel,
} from "../../imaging/depth.ts";
import {
  type Area,
  clipped,
  lightness,
  OPAQUE,
  pixelsOf,
  swapRedBlue,
  WHITE,
  whiteRaster,
} from "../../imaging/pixels.ts";
import { floodFill, paintLine, paintShape } from "../../imaging/shapes.ts";
import { limits } from "../../movie/limits.ts";
import type { Raster } from "../../movie/raster.ts";
import { running } from "../../player/running.ts";
import { outsideMatte } from "../../player/sprite/matte.ts";
import {
  allocate,
  Color,
  LingoError,
  LingoObject,
  type List,
  PRIVATE_STATE,
  PropList,
  Rect,
  spend,
  symbol,
  systemPalette,
  toBoolean,
  toInteger,
  toText,
  unexpected,
  type Value,
} from "../../values/index.ts";
import { asColor, oneOf } from "../coercions.ts";
import { MemberBase, playerOf, slotOf } from "../member/member-base.ts";
import { areaOf, CopySettings, destinationOf, splitArea, splitPoint } from "./image-arguments.ts";
import { ImageMask } from "./image-mask.ts";

const DEPTHS = [1, 2, 4, 8, 16, 32];
/** Work on this many pixels counts as one turn of a loop, toward the limit on a handler that never ends. */
const PIXELS_PER_TURN = 8;

/** What shows an image: a member, or the stage. It keeps nothing of its own, and so is not saved. */
export interface ImageOwner {
  /** Gives new pixels, if the owner's have moved on. */
  refresh?(): Raster | undefined;
  changed(raster: Raster): void;
}

/** A picture that scripts can read and draw on. */
export class Image extends LingoObject {
  #pixels: Raster;
  /** Pixels are shared, with the movie or with a duplicate, until they are first drawn on. */
  #shared: boolean;
  #useAlpha: boolean;
  /** Whether any pixel is less than opaque. Unknown until it matters. */
  #translucent: boolean | undefined;
  #paletteRef: Value;
  readonly #depth: number;
  #palette: Palette;
  readonly #owner: ImageOwner | undefined;

  /** @internal */
  constructor(
    raster: Raster,
    depth: number,
    { palette = paletteOfDepth(depth), owner, shared = true }: ImageSetup = {},
  ) {
    super();
    this.#pixels = raster;
    this.#depth = depth;
    this.#palette = palette;
    this.#owner = owner;
    this.#shared = shared;
    this.#useAlpha = depth === 32;
    allocate(raster.data.length);
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#pixels, this.#shared, this.#useAlpha, this.#translucent, this.#paletteRef, this.#palette];
  }
  set [PRIVATE_STATE](state: [Raster, boolean, boolean, boolean | undefined, Value, Palette]) {
    [this.#pixels, this.#shared, this.#useAlpha, this.#translucent, this.#paletteRef, this.#palette] = state;
  }

  /** @internal A copy that costs nothing until one of the two is drawn on. */
  static copy(image: Image, owner?: ImageOwner): Image {
    const copy = new Image(image.#raster, image.#depth, { palette: image.#palette, owner });
    image.#shared = true;
    copy.#useAlpha = image.#useAlpha;
    copy.#translucent = image.#translucent;
    copy.#announce();
    return copy;
  }

  get #raster(): Raster {
    const newer = this.#owner?.refresh?.();
    if (newer) [this.#pixels, this.#shared] = [newer, false];
    return this.#pixels;
  }

  get #hasAlpha(): boolean {
    this.#translucent ??= pixelsOf(this.#raster).some((pixel) => pixel >>> 24 !== 255);
    return this.#translucent;
  }

  /** Runs a drawing, which returns the area that may now have colours that this depth lacks. */
  #draw(drawing: (raster: Raster) => Area | undefined, reduce = keepToDepth): true {
    const { width, height, data } = this.#raster;
    if (this.#shared) allocate(data.length);
    if (this.#shared) [this.#pixels, this.#shared] = [{ width, height, data: data.slice() }, false];
    const area = drawing(this.#pixels);
    if (area && this.#depth < 32) reduce(this.#pixels, area, this.#depth, this.#palette);
    this.#pixels.revision = (this.#pixels.revision ?? 0) + 1;
    this.#announce();
    return true;
  }

  #announce(): void {
    if (!this.#owner) return;
    this.#owner.changed(this.#useAlpha || !this.#hasAlpha ? this.#pixels : this.#mapped((pixel) => pixel | OPAQUE));
  }

  #mapped(convert: (pixel: number) => number): Raster {
    const { width, height } = this.#raster;
    spend((width * height) / PIXELS_PER_TURN);
    return { width, height, data: new Uint8ClampedArray(pixelsOf(this.#raster).map(convert).buffer) };
  }

  #pixel(color: Value): number {
    return reducePixel(swapRedBlue(asColor(color).packed) | OPAQUE, this.#depth, this.#palette);
  }

  #paint(args: Value[], solid: boolean): boolean {
    const [area, style] = splitArea(args);
    const setting = (name: string): Value => (style instanceof PropList ? style.getaProp(symbol(name)) : undefined);
    const shape = oneOf("shape", setting("shapeType") ?? (solid ? "rect" : "line"), [
      "rect",
      "roundRect",
      "oval",
      "line",
    ]);
    const color = this.#pixel(style instanceof PropList ? (setting("color") ?? 255) : (style ?? 255));
    const lineSize = toInteger(setting("lineSize") ?? (solid && shape !== "line" ? 0 : 1));
    const border = solid ? this.#pixel(setting("bgColor") ?? 255) : color;
    return this.#draw((raster) => {
      spendOn(clipped(area, raster));
      if (shape === "line") paintLine(raster, area, Math.min(lineSize, limits.side), color);
      else {
        if (solid) paintShape(raster, area, shape, Number.POSITIVE_INFINITY, color);
        if (lineSize > 0) paintShape(raster, area, shape, lineSize, border);
      }
      return undefined;
    });
  }

  #maskFrom(coverage: Uint8Array): ImageMask {
    spendOn([0, 0, this.width, this.height]);
    return new ImageMask({ width: this.width, height: this.height, coverage });
  }

  /** @notLingo */
  get ilk(): string {
    return "image";
  }

  /** Its width in pixels. */
  get width(): number {
    return this.#pixels.width;
  }

  /** Its height in pixels. */
  get height(): number {
    return this.#pixels.height;
  }

  /** Its size, as a rect at (0, 0). */
  get rect(): Rect {
    return new Rect(0, 0, this.width, this.height);
  }

  /** Bits to a pixel: 1, 2, 4, 8, 16 or 32. Drawing keeps to the colours that it allows. */
  get depth(): number {
    return this.#depth;
  }

  /** Whether its alpha channel counts when it is shown or copied. */
  get useAlpha(): boolean {
    return this.#useAlpha;
  }
  set useAlpha(useAlpha: boolean) {
    this.#useAlpha = toBoolean(useAlpha) && this.#depth === 32;
    this.#announce();
  }

  /** The palette of an image of 8 bits or fewer: a member, or a name. Its pixels keep their numbers, and change colour. */
  get paletteRef(): Value {
    return this.#paletteRef ?? symbol(this.#depth > 8 ? "default" : "systemMac");
  }
  set paletteRef(which: Value) {
    const [before, after] = [this.#palette, paletteFor(which, this.#depth)];
    this.#paletteRef = which;
    if (!after || after === before) return;
    this.#palette = after;
    const recolored = this.#mapped(recolor(before, after));
    this.#draw(({ data }) => void data.set(recolored.data));
  }

  /**
   * A copy that is tied to nothing.
   * @pure
   */
  duplicate(): Image {
    return Image.copy(this);
  }

  /** A copy of the part inside a rect. */
  crop(rect: Rect): Image {
    const area = areaOf(rect);
    const raster = blankRaster(area[2] - area[0], area[3] - area[1]);
    copyPixels(raster, this.#raster, [0, 0, raster.width, raster.height], area, new CopySettings(undefined));
    const part = new Image(raster, this.#depth, { palette: this.#palette, shared: false });
    part.#useAlpha = this.#useAlpha;
    return part;
  }

  /** A copy without the white around its edges. */
  trimWhiteSpace(): Image {
    const { width, height } = this;
    let [left, top, right, bottom] = [width, height, 0, 0];
    pixelsOf(this.#raster).forEach((pixel, at) => {
      if ((pixel & WHITE) === WHITE) return;
      const [x, y] = [at % width, Math.floor(at / width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
    });
    return this.crop(new Rect(left, top, Math.max(left, right), Math.max(top, bottom)));
  }

  /**
   * Copies part of another image to a rect, or to a list of four points. The property list may have `#ink`, `#blend`,
   * `#blendLevel`, `#color`, `#bgColor`, `#maskImage`, `#maskOffset` and `#dither`. A blend replaces any ink but
   * background transparent.
   */
  copyPixels(source: Image, destination: Rect | List, from: Rect, options?: PropList): void {
    if (!(source instanceof Image)) throw unexpected("an image", source);
    const settings = new CopySettings(options);
    const mask = settings.maskImage instanceof Image ? settings.maskImage.createMask() : settings.maskImage;
    settings.oneBit = source.#depth === 1;
    settings.useAlpha = source.#useAlpha && source.#hasAlpha;
    // Director takes the source's own alpha in place of a mask.
    if (mask instanceof ImageMask && !settings.useAlpha) settings.mask = ImageMask.maskOf(mask);
    const to = destinationOf(destination);
    const original = source.#raster;
    if (!settings.useAlpha && source.#hasAlpha) this.#translucent = undefined;
    const reduce = settings.dither ? ditherToDepth : keepToDepth;
    this.#draw((raster) => spendOn(copyPixels(raster, original, to, areaOf(from), settings)), reduce);
  }

  /** Fills a rect, given also as two points or four numbers, with a colour or as a list with `#shapeType` and `#color` says. */
  fill(...areaAndStyle: Value[]): boolean {
    return this.#paint(areaAndStyle, true);
  }

  /** Draws a line, or the outline of the list's `#shapeType` with its `#lineSize` and `#color`. It takes what `fill` does. */
  draw(...areaAndStyle: Value[]): boolean {
    return this.#paint(areaAndStyle, false);
  }

  /** Recolours the patch of one colour that a point is in. */
  floodFill(...pointAndColor: Value[]): void {
    const [x, y, color] = splitPoint(pointAndColor);
    spendOn([0, 0, this.width, this.height]);
    this.#draw((raster) => void floodFill(raster, x, y, this.#pixel(color)));
  }

  /**
   * The colour at a point, counted from (0, 0), or 0 outside. With `#integer`, the pixel's raw number.
   * @pure
   * @range any
   */
  getPixel(...pointAndForm: Value[]): Color | number {
    const [x, y, form] = splitPoint(pointAndForm);
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return 0;
    const pixel = pixelsOf(this.#raster)[y * this.width + x] as number;
    const color = swapRedBlue(pixel);
    const index = this.#depth <= 8 ? nearestIndex(this.#palette, color) : undefined;
    if (form === undefined || toText(form).toLowerCase() !== "integer") return new Color(color, index);
    if (this.#depth === 16) return ((color >> 9) & 0x7c00) | ((color >> 6) & 0x3e0) | ((color >> 3) & 31);
    return index ?? (pixel & OPAQUE) | color;
  }

  /** Sets a pixel to a colour or a raw number. Returns whether the point is inside the image. */
  setPixel(...pointAndColor: Value[]): boolean {
    const [x, y, color] = splitPoint(pointAndColor);
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return false;
    const pixel = color instanceof Color ? this.#pixel(color) : this.#fromRaw(toInteger(color));
    if (pixel >>> 24 !== 255) this.#translucent = true;
    return this.#draw((raster) => {
      pixelsOf(raster)[y * raster.width + x] = pixel;
      return undefined;
    });
  }

  #fromRaw(raw: number): number {
    if (this.#depth === 32) return (raw & OPAQUE) | swapRedBlue(raw);
    const color =
      this.#depth === 16 ? ((raw & 0x7c00) << 9) | ((raw & 0x3e0) << 6) | ((raw & 31) << 3) : this.#palette[raw];
    return this.#pixel(new Color(color ?? 0));
  }

  /** Its alpha channel as an 8-bit grey image, black where it is opaque. */
  extractAlpha(): Image {
    const gray = this.#mapped((pixel) => ((255 - (pixel >>> 24)) * 0x010101) | OPAQUE);
    return new Image(gray, 8, { palette: grays(256), shared: false });
  }

  /** Sets the alpha of a 32-bit image: to a level from 0 to 255, or from a grey image of its size. Returns whether it could. */
  setAlpha(alpha: number | Image): boolean {
    const fits = !(alpha instanceof Image) || (alpha.width === this.width && alpha.height === this.height);
    if (this.#depth !== 32 || !fits) return false;
    const levels = alpha instanceof Image ? ImageMask.maskOf(alpha.createMask()).coverage : undefined;
    const level = levels ? 0 : toInteger(alpha);
    this.#translucent = undefined;
    return this.#draw(({ data, width, height }) => {
      spendOn([0, 0, width, height]);
      for (let at = 0; at < width * height; at++) data[at * 4 + 3] = levels?.[at] ?? level;
      return undefined;
    });
  }

  /** A mask that copies where this image is dark. */
  createMask(): ImageMask {
    const pixels = pixelsOf(this.#raster);
    const coverage = new Uint8Array(pixels.length);
    for (let at = 0; at < pixels.length; at++) coverage[at] = 255 - lightness(pixels[at] as number);
    return this.#maskFrom(coverage);
  }

  /** A mask that leaves out the white around this image, as matte ink does. With alpha, it leaves out what is fainter than `alphaThreshold`. */
  createMatte(alphaThreshold?: number): ImageMask {
    if (!(this.#useAlpha && this.#hasAlpha))
      return this.#maskFrom(outsideMatte(this.#raster).map((outside) => outside - 1));
    const threshold = toInteger(alphaThreshold ?? 1);
    return this.#maskFrom(Uint8Array.from(pixelsOf(this.#raster), (pixel) => (pixel >>> 24 < threshold ? 0 : 255)));
  }
}

interface ImageSetup {
  readonly palette?: Palette;
  readonly owner?: ImageOwner;
  readonly shared?: boolean;
}

/** A new white image. One of 8 bits or fewer uses the movie's palette, or one that is given: a member, or `#grayscale`. */
export function image(width: number, height: number, depth: number, ...alphaDepthAndPalette: Value[]): Image {
  const bits = toInteger(depth);
  if (!DEPTHS.includes(bits)) throw unexpected("a depth of 1, 2, 4, 8, 16 or 32", depth);
  const palette = paletteFor(alphaDepthAndPalette.at(-1), bits);
  return new Image(blankRaster(toInteger(width), toInteger(height)), bits, { palette, shared: false });
}

function paletteFor(which: Value, depth: number): Palette | undefined {
  if (depth > 8 || typeof which !== "object") return undefined;
  if (which instanceof MemberBase) return playerOf(which).palettes.colorsOf(slotOf(which));
  const name = toText(which).toLowerCase();
  if (name === "grayscale") return grays(2 ** depth);
  return name === "systemmac" ? systemPalette : running().palettes.colorsOf(name);
}

function blankRaster(width: number, height: number): Raster {
  if (Math.max(width, height) > limits.side) throw new LingoError(`An image may be ${limits.side} pixels a side.`);
  spendOn([0, 0, width, height]);
  return whiteRaster(Math.max(0, width), Math.max(0, height));
}

function spendOn(area: Area): Area {
  spend(Math.max(0, ((area[2] - area[0]) * (area[3] - area[1])) / PIXELS_PER_TURN));
  return area;
}
