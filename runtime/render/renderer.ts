import { inkNumbered } from "../imaging/inks.ts";
import type { Area } from "../imaging/pixels.ts";
import { transitionLayers } from "../imaging/transitions.ts";
import type { Theme } from "../movie/data.ts";
import { limits } from "../movie/limits.ts";
import type { Raster } from "../movie/raster.ts";
import type { Changeover } from "../player/effects.ts";
import type { CastMember } from "../player/member/cast.ts";
import type { CanvasPlatform, Scene } from "../player/member/kind.ts";
import type { Player } from "../player/player.ts";
import type { Channel } from "../player/sprite/channel.ts";
import { anchorH, anchorV, boundsOf, isUpright, placement } from "../player/sprite/geometry.ts";
import { useValueState } from "../values/index.ts";
import { combinePixels, ruleOf } from "./inked.ts";
import { canvasOf, Pictures } from "./pictures.ts";

/** Draws a player's stage on a 2D canvas, in a page or in Node. */
export class Renderer {
  /** Whether the last drawing had a film loop, and so changes with each frame by itself. */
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
    if (drawing?.revision === player.revision) this.drawRaster(surface, drawing.raster);
    else if (transition) this.drawTransition(surface, player, transition, sprites);
    else this.drawScene(surface, player, locked ?? sprites, player.stageColor);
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

  private drawTransition(
    surface: CanvasRenderingContext2D,
    player: Player,
    transition: Changeover,
    after: Channel[],
  ): void {
    const { transitionType, share, chunkSize, changeArea, before } = transition;
    const { width, height } = player.movie.data.stage;
    const area: Area = (changeArea && changedArea(before, after)) || [0, 0, width, height];
    this.drawScene(surface, player, after, player.stageColor);
    for (const { picture, shift = [0, 0], areas = [] } of transitionLayers(transitionType, share, area, chunkSize)) {
      surface.save();
      surface.beginPath();
      for (const [left, top, right, bottom] of areas) surface.rect(left, top, right - left, bottom - top);
      surface.clip();
      surface.translate(shift[0], shift[1]);
      if (areas.length > 0) this.drawScene(surface, player, picture === "old" ? before : after, player.stageColor);
      surface.restore();
    }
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
      const { raster } = member;
      if (raster?.data.length === 0) continue;
      const { mixes } = inkNumbered(ink);
      if (mixes === "pixels") {
        this.drawCombined(surface, player, sprite, member);
      } else if (raster && isUpright(sprite) && !mixes) {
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
    return zoom < 2 && zoom !== 1;
  }

  private drawMember(surface: CanvasRenderingContext2D, player: Player, sprite: Channel, member: CastMember): void {
    const { raster, kind } = member;
    surface.transform(...placement(sprite));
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
      drawNested: (surface, sprites) => {
        if (this.nesting === limits.filmLoopDepth) return;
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

/** The box around the sprites that differ between two drawings of the stage. */
function changedArea(before: Channel[], after: Channel[]): Area | undefined {
  const look = (sprite: Channel): string => `${sprite.number} ${sprite.member?.fullNumber} ${boundsOf(sprite)}`;
  const missingFrom = (sprites: Channel[], others: Channel[]): Channel[] => {
    const looks = new Set(others.map(look));
    return sprites.filter((sprite) => !looks.has(look(sprite)));
  };
  const boxes = [...missingFrom(before, after), ...missingFrom(after, before)].map(boundsOf);
  const edge = (pick: typeof Math.min, side: number): number => pick(...boxes.map((box) => box[side] as number));
  return boxes.length ? [edge(Math.min, 0), edge(Math.min, 1), edge(Math.max, 2), edge(Math.max, 3)] : undefined;
}

/** For `Movie.paint`. */
export function painter(platform: CanvasPlatform): Renderer["paint"] {
  const renderer = new Renderer(platform);
  return (...scene) => renderer.paint(...scene);
}
