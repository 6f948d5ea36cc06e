import type { MemberOf } from "../../movie/data.ts";
import { inks } from "../../movie/inks.ts";
import type { Raster } from "../../movie/raster.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import { Channel } from "../../player/sprite/channel.ts";
import {
  type Color,
  currentPalette,
  type LingoSymbol,
  List,
  type Rect,
  symbol,
  toBoolean,
  toInteger,
  unexpected,
  type Value,
} from "../../values/index.ts";
import { asRect, oneOf } from "../coercions.ts";
import { paintSprites } from "../host/stage.ts";
import { Image, type ImageOwner } from "../image/image.ts";
import { TextTerms } from "../text/member-text.ts";
import { change, dataOf, playerOf, slotOf, textOf } from "./member-base.ts";

/** The terms of bitmaps, sounds, shapes, buttons, film loops and transitions. */
export abstract class MediaTerms extends TextTerms {
  /** A bitmap's own pixels, so that drawing on them shows on the stage. For text or a shape, a picture of it. */
  get image(): Image {
    const slot = slotOf(this);
    if (slot.textData || slot.data.type === "shape" || slot.data.type === "vectorShape")
      return portrait(playerOf(this), slot);
    const { depth = 32 } = dataOf(this, "image", "bitmap");
    const raster = slot.raster ?? { width: 0, height: 0, data: new Uint8ClampedArray() };
    slot.image ??= new Image(raster, depth, { palette: colorsOf(raster, depth), owner: ownerOf(playerOf(this), slot) });
    return slot.image as Image;
  }
  set image(image: Image) {
    if (!(image instanceof Image)) throw unexpected("an image", image);
    const slot = slotOf(this);
    const { regPoint } = dataOf(this, "image to set", "bitmap");
    const sameSize = image.width === slot.extent.width && image.height === slot.extent.height;
    slot.image = Image.copy(image, ownerOf(playerOf(this), slot));
    change(this, {
      depth: image.depth as MemberOf<"bitmap">["depth"],
      density: undefined,
      regPoint: sameSize ? regPoint : undefined,
    });
  }

  /** A copy of `image`. */
  get picture(): Image {
    return this.image.duplicate();
  }
  set picture(picture: Image) {
    this.image = picture;
  }

  /** `getPixel` of its image. */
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
    return dataOf(this, "depth", "bitmap").depth ?? 32;
  }

  /** Whether a bitmap's alpha channel counts. */
  get useAlpha(): boolean {
    return this.image.useAlpha;
  }
  set useAlpha(useAlpha: boolean) {
    this.image.useAlpha = useAlpha;
  }

  /** How far the shadow of a field's letters falls. */
  get dropShadow(): number {
    return textOf(this, "dropShadow").dropShadow ?? 0;
  }
  set dropShadow(pixels: number) {
    textOf(this, "dropShadow");
    change(this, { dropShadow: Math.max(0, toInteger(pixels)) });
  }

  /** How far the shadow of a field's box falls. */
  get boxDropShadow(): number {
    return textOf(this, "boxDropShadow").boxDropShadow ?? 0;
  }
  set boxDropShadow(pixels: number) {
    textOf(this, "boxDropShadow");
    change(this, { boxDropShadow: Math.max(0, toInteger(pixels)) });
  }

  /** Whether a check box or a radio button is on. */
  get hilite(): boolean {
    return dataOf(this, "hilite", "button").hilite ?? false;
  }
  set hilite(hilite: boolean) {
    dataOf(this, "hilite", "button");
    change(this, { hilite: toBoolean(hilite) });
  }

  /** `#pushButton`, `#checkBox` or `#radioButton`. */
  get buttonType(): LingoSymbol {
    return symbol(dataOf(this, "buttonType", "button").buttonType ?? "pushButton");
  }
  set buttonType(type: LingoSymbol) {
    dataOf(this, "buttonType", "button");
    change(this, { buttonType: oneOf("button type", type, ["pushButton", "checkBox", "radioButton"]) });
  }

  /** `#rect`, `#roundRect`, `#oval` or `#line`. */
  get shapeType(): LingoSymbol {
    return symbol(dataOf(this, "shapeType", "shape").shapeType ?? "rect");
  }
  set shapeType(shape: LingoSymbol) {
    dataOf(this, "shapeType", "shape");
    change(this, { shapeType: oneOf("shape", shape, ["rect", "roundRect", "oval", "line"]) });
  }

  /** Whether a shape is solid. */
  get filled(): boolean {
    return dataOf(this, "filled", "shape").filled ?? true;
  }
  set filled(filled: boolean) {
    dataOf(this, "filled", "shape");
    change(this, { filled: toBoolean(filled) });
  }

  /** The thickness of a shape's outline. */
  get lineSize(): number {
    return dataOf(this, "lineSize", "shape").lineSize ?? 1;
  }
  set lineSize(size: number) {
    dataOf(this, "lineSize", "shape");
    change(this, { lineSize: toInteger(size) });
  }

  /** 0 if a line falls from left to right, and 1 if it rises. */
  get lineDirection(): number {
    return Number(dataOf(this, "lineDirection", "shape").lineDirection === "up");
  }
  set lineDirection(direction: number) {
    dataOf(this, "lineDirection", "shape");
    change(this, { lineDirection: toBoolean(direction) ? "up" : "down" });
  }

  /** Whether a sound or a film loop repeats. */
  get loop(): boolean {
    const data = dataOf(this, "loop", "sound", "filmLoop");
    return data.loop ?? data.type === "filmLoop";
  }
  set loop(loop: boolean) {
    dataOf(this, "loop", "sound", "filmLoop");
    change(this, { loop: toBoolean(loop) });
  }

  /** The length of a sound or a transition, in milliseconds. */
  get duration(): number {
    const data = dataOf(this, "duration", "sound", "transition");
    return Math.round((data.type === "sound" ? data.tone?.ms : undefined) ?? data.duration ?? 0);
  }

  /** The names of a sound's cue points. */
  get cuePointNames(): List<string> {
    return new List(dataOf(this, "cue points", "sound").cuePoints?.map(({ name }) => name) ?? []);
  }

  /** The times of a sound's cue points, in milliseconds. */
  get cuePointTimes(): List<number> {
    return new List(dataOf(this, "cue points", "sound").cuePoints?.map(({ time }) => time) ?? []);
  }

  /** The size of the pieces that a transition changes at a time. */
  get chunkSize(): number {
    return dataOf(this, "chunkSize", "transition").chunkSize ?? 1;
  }

  /** Whether a transition covers only the part of the stage that changes. */
  get changeArea(): boolean {
    return dataOf(this, "changeArea", "transition").changeArea ?? false;
  }

  /** A transition's number in `puppetTransition`. */
  get transitionType(): number {
    return dataOf(this, "transitionType", "transition").transitionType;
  }
}

/** An image that has been replaced in its member no longer shows there. */
function ownerOf(player: Player, slot: CastMember): ImageOwner {
  const owner = {
    changed(raster: Raster): void {
      if (slot.imageOwner !== owner) return;
      slot.raster = raster;
      player.revision++;
    },
  };
  slot.imageOwner = owner;
  return owner;
}

/** An imported bitmap's own palette is gone, so one of 2 to 8 bits keeps the colours that it has, then the movie's. */
function colorsOf({ data }: Raster, depth: number): number[] | undefined {
  if (depth === 1 || depth > 8) return undefined;
  const colors = new Set<number>();
  for (let at = 0; at < data.length; at += 4) {
    colors.add(((data[at] as number) << 16) | ((data[at + 1] as number) << 8) | (data[at + 2] as number));
  }
  return [...currentPalette(), ...[...colors].filter((color) => !currentPalette().includes(color))];
}

function portrait(player: Player, slot: CastMember): Image {
  const { width, height, regH, regV } = slot.extent;
  const ink = slot.data.type === "text" ? inks.backgroundTransparent : inks.copy;
  const sprite = Object.assign(new Channel(0), { member: slot, locH: regH, locV: regV, ink });
  const color = slot.data.type === "field" || slot.data.type === "button" ? "#ffffff" : "transparent";
  return new Image(paintSprites(player, [sprite], width, height, color), 32, { shared: false });
}
