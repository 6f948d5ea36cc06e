import { inkNumbered } from "../imaging/inks.ts";
import { clipped } from "../imaging/pixels.ts";
import { mapQuad, type Quad, quadBounds } from "../imaging/quad.ts";
import type { Theme } from "../movie/data.ts";
import { limits } from "../movie/limits.ts";
import type { Raster } from "../movie/raster.ts";
import type { CastMember } from "../player/member/cast.ts";
import type { CanvasPlatform, Scene } from "../player/member/kind.ts";
import type { Player } from "../player/player.ts";
import type { Channel } from "../player/sprite/channel.ts";
import {
  anchorH,
  anchorV,
  type Bounds,
  boundsOf,
  isOffStage,
  isUpright,
  type Matrix,
  placement,
  warpOf,
} from "../player/sprite/geometry.ts";
import { useValueState } from "../values/index.ts";
import { drawChangeover } from "./changeover.ts";
import { combinePixels, ruleOf } from "./inked.ts";
import { canvasOf, Pictures } from "./pictures.ts";
import { warped } from "./warp.ts";

/** Draws a player's stage on a 2D canvas, in a page or in Node. */
export class Renderer {
  /** How bitmaps are enlarged. */
  scaling: "auto" | "sharp" | "smooth" = "auto";
  /** Whether the last drawing had a film loop or an animation, and so changes with each frame by itself. */
  animated = false;
  private readonly pictures: Pictures;
  private cache = new WeakMap<object, unknown>();
  private theme: Theme = {};
  private scale = 1;
  private nesting = 0;
  private onPaletteEntries = false;

  constructor(private readonly platform: CanvasPlatform) {
    this.pictures = new Pictures(platform.createSurface);
  }

  /** Fills the whole canvas. Pass the same `theme` object for as long as it has not changed. */
  draw(surface: CanvasRenderingContext2D, player: Player, theme: Theme): void {
    const { width, height } = surface.canvas;
    const { stage } = player.movie.data;
    const scale = width / stage.width;
    if (scale !== this.scale || theme !== this.theme) this.cache = new WeakMap();
    [this.scale, this.theme, this.animated] = [scale, theme, false];
    const { transition, marks, drawing, locked } = player.effects;
    const sprites = marks.length
      ? [...marks, ...player.displayList()].sort((a, b) => a.locZ - b.locZ)
      : player.displayList();
    surface.setTransform(scale, 0, 0, height / stage.height, 0, 0);
    if (player.stageColor === "transparent") surface.clearRect(0, 0, stage.width, stage.height);
    // Games keep hundreds of spare sprites off the stage. Only a bitmap is sure to draw nothing outside its bounds.
    const couldShow = (sprite: Channel): boolean => !(sprite.member?.raster && isOffStage(sprite, stage));
    const drawStage = (shown: Channel[]): void =>
      this.drawScene(surface, player, shown.filter(couldShow), player.stageColor);
    if (drawing?.revision === player.revision) this.drawRaster(surface, drawing.raster);
    else drawStage(transition ? sprites : (locked ?? sprites));
    if (transition) drawChangeover(surface, transition, sprites, stage, drawStage);
    for (const guest of player.guests)
      if (guest.isWindow && guest.area) this.drawGuest(surface, guest, guest.area, true);
  }

  private drawGuest(
    surface: CanvasRenderingContext2D,
    guest: Player,
    [left, top, right, bottom]: Bounds,
    hasBackground: boolean,
  ): void {
    const { width, height } = guest.movie.data.stage;
    const { onPaletteEntries } = this;
    surface.save();
    surface.transform((right - left) / width, 0, 0, (bottom - top) / height, left, top);
    surface.beginPath();
    surface.rect(0, 0, width, height);
    surface.clip();
    this.nesting++;
    this.drawScene(surface, guest, guest.displayList(), hasBackground ? guest.stageColor : "transparent");
    this.nesting--;
    this.onPaletteEntries = onPaletteEntries;
    surface.restore();
  }

  /** Sprites on a background, at their own size. */
  paint(player: Player, sprites: Channel[], width: number, height: number, color: string): Raster {
    if (width === 0 || height === 0) return { width, height, data: new Uint8ClampedArray() };
    const surface = this.platform.createSurface(width, height);
    this.theme = player.movie.data.theme ?? this.theme;
    this.drawScene(surface, player, sprites, color);
    return { width, height, data: surface.getImageData(0, 0, width, height).data };
  }

  private drawScene(surface: CanvasRenderingContext2D, player: Player, sprites: Channel[], color: string): void {
    // Colour numbers mean this player's palette.
    const outer = useValueState(player.valueState);
    this.onPaletteEntries = player.rules.inksPaletteEntries;
    surface.globalAlpha = 1;
    surface.fillStyle = color;
    surface.fillRect(0, 0, limits.side, limits.side);
    try {
      this.drawSprites(surface, player, sprites, 1);
    } finally {
      useValueState(outer);
    }
  }

  private drawRaster(surface: CanvasRenderingContext2D, raster: Raster): void {
    surface.globalAlpha = 1;
    surface.imageSmoothingEnabled = this.wantsSmoothing(1);
    surface.drawImage(canvasOf(raster, this.platform.createSurface), 0, 0);
  }

  private drawSprites(surface: CanvasRenderingContext2D, player: Player, sprites: Channel[], opacity: number): void {
    // Each change of a canvas's state costs about as much as a small drawing, so these are tracked here.
    let alpha = Number.NaN;
    let smooth: boolean | undefined;
    for (const sprite of sprites) {
      const { member, width, height, ink } = sprite;
      if (!member || width <= 0 || height <= 0 || sprite.blend === 0) continue;
      const blend = (opacity * sprite.blend) / 100;
      if (blend !== alpha) surface.globalAlpha = alpha = blend;
      const raster = member.kind.rasterOf?.(sprite, member, player);
      if (raster?.data.length === 0) continue;
      this.animated ||= raster !== member.raster;
      const mixes = member.kind.hasOwnInks ? undefined : inkNumbered(ink).mixes;
      if (mixes === "pixels" || (mixes && this.onPaletteEntries)) {
        this.drawCombined(surface, player, sprite, member);
      } else if (raster && isUpright(sprite) && !mixes && !sprite.quad) {
        const wanted = this.wantsSmoothing(width / raster.width);
        if (wanted !== smooth) surface.imageSmoothingEnabled = smooth = wanted;
        const picture = this.pictures.of(sprite, member, raster, this.onPaletteEntries);
        surface.drawImage(picture, sprite.locH - anchorH(sprite), sprite.locV - anchorV(sprite), width, height);
      } else {
        surface.save();
        surface.globalCompositeOperation = mixes ?? "source-over";
        this.drawMember(surface, player, sprite, member);
        surface.restore();
      }
    }
  }

  /** Old art stays crisp when it is enlarged. Smoothing is for shrinking, and for sizes just over its own. */
  private wantsSmoothing(stretch: number): boolean {
    const zoom = stretch * this.scale;
    return zoom < { auto: 2, sharp: 1, smooth: Number.POSITIVE_INFINITY }[this.scaling] && zoom !== 1;
  }

  private drawMember(surface: CanvasRenderingContext2D, player: Player, sprite: Channel, member: CastMember): void {
    const warp = warpOf(sprite);
    if (warp) this.drawWarped(surface, player, sprite, member, warp);
    else this.drawInBox(surface, player, sprite, member, placement(sprite));
  }

  /** No canvas can do this, so the member is drawn by itself and then moved pixel by pixel. */
  private drawWarped(
    surface: CanvasRenderingContext2D,
    player: Player,
    sprite: Channel,
    member: CastMember,
    warp: Quad,
  ): void {
    const { width, height } = member.extent;
    const [left, top, right, bottom] = clipped(quadBounds(warp), player.movie.data.stage);
    if (width * height === 0 || left >= right || top >= bottom) return;
    const alone = this.platform.createSurface(width, height);
    this.drawInBox(alone, player, sprite, member, [width / sprite.width, 0, 0, height / sprite.height, 0, 0]);
    const corners = mapQuad(warp, (x, y) => [x - left, y - top]);
    const picture = warped(alone.getImageData(0, 0, width, height), corners, right - left, bottom - top);
    surface.drawImage(canvasOf(picture, this.platform.createSurface), left, top);
  }

  private drawInBox(
    surface: CanvasRenderingContext2D,
    player: Player,
    sprite: Channel,
    member: CastMember,
    box: Matrix,
  ): void {
    const { kind } = member;
    const raster = kind.rasterOf?.(sprite, member, player);
    surface.transform(...box);
    if (raster) {
      surface.imageSmoothingEnabled = sprite.rotation % 90 !== 0 || this.wantsSmoothing(sprite.width / raster.width);
      surface.drawImage(
        this.pictures.of(sprite, member, raster, this.onPaletteEntries),
        0,
        0,
        sprite.width,
        sprite.height,
      );
    } else {
      kind.draw?.(surface, sprite, member, this.sceneOf(player));
    }
  }

  private sceneOf(player: Player): Scene {
    const { platform, theme, scale, cache } = this;
    return {
      player,
      platform,
      theme,
      scale,
      isNested: this.nesting > 0,
      cached<T>(key: object, make: () => T): T {
        if (!cache.has(key)) cache.set(key, make());
        return cache.get(key) as T;
      },
      drawGuest: (...guest) => this.drawGuest(...guest),
      drawNested: (surface, sprites) => {
        if (this.nesting >= limits.filmLoopDepth) return;
        this.animated = true;
        this.nesting++;
        this.drawSprites(surface, player, sprites, surface.globalAlpha);
        this.nesting--;
      },
    };
  }

  private drawCombined(surface: CanvasRenderingContext2D, player: Player, sprite: Channel, member: CastMember): void {
    const { a, b, c, d, e, f } = surface.getTransform();
    const [l, t, r, foot] = boundsOf(sprite);
    const xs = [l, r].flatMap((x) => [t, foot].map((y) => a * x + c * y + e));
    const ys = [l, r].flatMap((x) => [t, foot].map((y) => b * x + d * y + f));
    const left = Math.max(0, Math.floor(Math.min(...xs)));
    const top = Math.max(0, Math.floor(Math.min(...ys)));
    const width = Math.min(surface.canvas.width, Math.ceil(Math.max(...xs))) - left;
    const height = Math.min(surface.canvas.height, Math.ceil(Math.max(...ys))) - top;
    if (!(width > 0 && height > 0)) return;
    const alone = this.platform.createSurface(width, height);
    alone.setTransform(a, b, c, d, e - left, f - top);
    alone.globalAlpha = surface.globalAlpha;
    this.drawMember(alone, player, sprite, member);
    const behind = surface.getImageData(left, top, width, height);
    combinePixels(behind, alone.getImageData(0, 0, width, height), ruleOf(sprite, this.onPaletteEntries));
    surface.putImageData(behind, left, top);
  }
}

/** For `Movie.paint`. */
export function painter(platform: CanvasPlatform): Renderer["paint"] {
  const renderer = new Renderer(platform);
  return (...scene) => renderer.paint(...scene);
}
