import { builtInPaletteName, builtInPaletteNumber } from "../../movie/built-in-palettes.ts";
import type { MemberOf } from "../../movie/data.ts";
import type { Raster } from "../../movie/raster.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import { SOLID_ALPHA } from "../../player/sprite/hit-test.ts";
import { asRect } from "../../script/coercions.ts";
import { Image, type ImageOwner } from "../../script/image/image.ts";
import { Member, member } from "../../script/member/member.ts";
import { change, dataOf, MemberBase, playerOf, slotOf } from "../../script/member/member-base.ts";
import {
  type Color,
  constant,
  currentPalette,
  type Rect,
  symbol,
  toInteger,
  toText,
  unexpected,
  type Value,
} from "../../values/index.ts";
import { ownColors } from "./indexed.ts";

export abstract class BitmapTerms extends MemberBase {
  /** A bitmap's own pixels, so that drawing on them shows on the stage. For text or a shape, a picture of it. */
  get image(): Image {
    const slot = slotOf(this);
    const { depth = 32 } = dataOf<"bitmap">(this);
    const raster = slot.raster ?? { width: 0, height: 0, data: new Uint8ClampedArray() };
    slot.image ??= new Image(raster, depth, {
      palette: ownColors(slot, playerOf(this)) ?? colorsOf(raster, depth),
      owner: ownerOf(playerOf(this), slot),
    });
    return slot.image as Image;
  }
  set image(image: Image) {
    if (!(image instanceof Image)) throw unexpected("an image", image);
    const slot = slotOf(this);
    const { regH, regV } = slot.extent;
    slot.image = Image.copy(image, ownerOf(playerOf(this), slot));
    change(this, {
      depth: image.depth as MemberOf<"bitmap">["depth"],
      density: undefined,
      palette: undefined,
      regPoint: slot.keepsRegPoint ? [regH, regV] : undefined,
    });
  }

  /** A copy of `image`. */
  get picture(): Image {
    return this.image.duplicate();
  }
  set picture(picture: Image) {
    this.image = picture;
  }

  /**
   * `getPixel` of its image.
   * @pure
   * @range any
   */
  getPixel(...pointAndForm: Value[]): Color | number {
    return this.image.getPixel(...pointAndForm);
  }

  /** `setPixel` of its image. */
  setPixel(...pointAndColor: Value[]): boolean {
    return this.image.setPixel(...pointAndColor);
  }

  /** Cuts a bitmap down to a rect. What is left stays where it was on the stage. */
  crop(rect: Rect): void {
    const { regH, regV } = slotOf(this).extent;
    this.image = this.image.crop(rect);
    change(this, { regPoint: [regH - asRect(rect).left, regV - asRect(rect).top] });
  }

  /** A bitmap's bits to a pixel. */
  get depth(): number {
    return dataOf<"bitmap">(this).depth ?? 32;
  }

  /** The palette of a bitmap of 8 bits or fewer: a member, or a name. Its pixels keep their numbers, and change colour. */
  get paletteRef(): Value {
    const { palette } = dataOf<"bitmap">(this);
    if (palette === undefined) return this.image.paletteRef;
    const { member } = playerOf(this).palettes.named(palette, slotOf(this).library.number);
    return member ? Member.of(playerOf(this), member) : symbol(String(palette));
  }
  set paletteRef(which: Value) {
    this.image.paletteRef = which;
    change(this, { palette: which instanceof Member ? which.number : undefined });
  }

  /**
   * `paletteRef`, as a member's number, or below 0 for one of Director's own.
   * @range any
   */
  get palette(): number {
    const { paletteRef } = this;
    return paletteRef instanceof Member ? paletteRef.number : builtInPaletteNumber(toText(paletteRef));
  }
  set palette(number: number) {
    const which = toInteger(number);
    this.paletteRef = which > 0 ? member(which) : symbol(builtInPaletteName(which));
  }

  /** How opaque a pixel must be to take a click, from 0 to 255. */
  get alphaThreshold(): number {
    return dataOf<"bitmap">(this).alphaThreshold ?? SOLID_ALPHA;
  }
  set alphaThreshold(alpha: number) {
    change(this, { alphaThreshold: Math.max(0, Math.min(toInteger(alpha), 255)) });
  }

  /** Whether a bitmap's alpha channel counts. */
  get useAlpha(): boolean {
    return this.image.useAlpha;
  }
  set useAlpha(useAlpha: boolean) {
    this.image.useAlpha = useAlpha;
  }
}

/** An image that has been replaced in its member no longer shows there. */
function ownerOf(player: Player, slot: CastMember): ImageOwner {
  const owner: ImageOwner = constant({
    changed(raster: Raster): void {
      if (slot.imageOwner !== owner) return;
      slot.raster = raster;
      player.revision++;
    },
  });
  slot.imageOwner = owner;
  return owner;
}

/** A bitmap of 2 to 8 bits whose palette is not known keeps the colours that it has, then the movie's. */
function colorsOf(raster: Raster, depth: number): number[] | undefined {
  if (depth === 1 || depth > 8) return undefined;
  // Reading this decodes the picture.
  const { data } = raster;
  const colors = new Set<number>();
  for (let at = 0; at < data.length; at += 4) {
    colors.add(((data[at] as number) << 16) | ((data[at + 1] as number) << 8) | (data[at + 2] as number));
  }
  return [...currentPalette(), ...[...colors].filter((color) => !currentPalette().includes(color))];
}
