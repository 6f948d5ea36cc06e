import type { MemberOf, Theme } from "../movie/data.ts";
import { limits } from "../movie/limits.ts";
import type { CastMember } from "../player/cast.ts";
import type { Channel } from "../player/channel.ts";
import { filmLoopSprites } from "../player/film-loop.ts";
import { anchorH, anchorV, boundsOf, isUpright, placement } from "../player/geometry.ts";
import type { Player } from "../player/player.ts";
import { COMBINES, COMPOSITES, type Combine, combinePixels } from "./inked.ts";
import { Pictures } from "./pictures.ts";
import { drawShape } from "./shapes.ts";
import { drawText } from "./text.ts";
import { type PaintedVector, paintVector, type VectorPlatform } from "./vector.ts";

/** Draws a player's stage on a 2D canvas, in a page or in Node. */
export class Renderer {
  /** Whether the last drawing had a film loop, and so changes with each frame by itself. */
  animated = false;
  private readonly pictures: Pictures;
  private vectors = new WeakMap<object, PaintedVector>();
  private theme: Theme = {};
  private scale = 1;
  private filmLoopDepth = 0;

  constructor(private readonly platform: VectorPlatform) {
    this.pictures = new Pictures(platform.createSurface);
  }

  /** Fills the whole canvas. Pass the same `theme` object for as long as it has not changed. */
  draw(surface: CanvasRenderingContext2D, player: Player, theme: Theme): void {
    const { width, height } = surface.canvas;
    const { stage } = player.movie.data;
    const scale = width / stage.width;
    if (scale !== this.scale || theme !== this.theme) this.vectors = new WeakMap();
    [this.scale, this.theme, this.animated] = [scale, theme, false];
    surface.resetTransform();
    surface.globalAlpha = 1;
    surface.fillStyle = player.stageColor;
    if (player.stageColor === "transparent") surface.clearRect(0, 0, width, height);
    else surface.fillRect(0, 0, width, height);
    surface.scale(scale, height / stage.height);
    this.drawSprites(surface, player, player.displayList(), 1);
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
      const combine = COMBINES[ink];
      if (combine && this.filmLoopDepth === 0) {
        this.drawCombined(surface, player, sprite, member, combine);
      } else if (raster && isUpright(sprite) && !COMPOSITES[ink]) {
        const wanted = this.wantsSmoothing(width / raster.width);
        if (wanted !== smooth) surface.imageSmoothingEnabled = smooth = wanted;
        const picture = this.pictures.of(sprite, member, raster);
        surface.drawImage(picture, sprite.locH - anchorH(sprite), sprite.locV - anchorV(sprite), width, height);
      } else {
        surface.save();
        surface.globalCompositeOperation = COMPOSITES[ink] ?? "source-over";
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
    const { data, raster, textData, layout, extent } = member;
    surface.transform(...placement(sprite));
    if (raster) {
      surface.imageSmoothingEnabled = sprite.rotation % 90 !== 0 || this.wantsSmoothing(sprite.width / raster.width);
      surface.drawImage(this.pictures.of(sprite, member, raster), 0, 0, sprite.width, sprite.height);
    } else if (textData && layout) {
      const { keyboard, mouse } = player;
      const selection =
        keyboard.canEdit(sprite) && keyboard.focus === sprite
          ? ([keyboard.selStart, keyboard.selEnd] as const)
          : undefined;
      drawText(surface, sprite, textData, layout, { selection, pressed: mouse.isPressed(sprite), theme: this.theme });
    } else if (data.type === "shape") {
      drawShape(surface, sprite, data);
    } else {
      surface.scale(sprite.width / extent.width, sprite.height / extent.height);
      if (data.type === "vectorShape") this.drawVector(surface, sprite, data);
      if (data.type === "filmLoop") this.drawFilmLoop(surface, player, sprite, data);
    }
  }

  private drawVector(surface: CanvasRenderingContext2D, sprite: Channel, data: MemberOf<"vectorShape">): void {
    const painted = this.vectors.get(data) ?? paintVector(data, this.scale, this.theme, this.platform);
    this.vectors.set(data, painted);
    const { canvas, width, height, margin, scale } = painted;
    surface.imageSmoothingEnabled = true;
    if (isUpright(sprite) && !sprite.size && scale === this.scale && this.filmLoopDepth === 0) {
      // Pixel for pixel, so that it stays sharp.
      const { e, f } = surface.getTransform();
      surface.resetTransform();
      surface.drawImage(canvas, Math.round(e) - margin, Math.round(f) - margin);
    } else {
      surface.drawImage(canvas, -margin / scale, -margin / scale, width / scale, height / scale);
    }
  }

  private drawFilmLoop(
    surface: CanvasRenderingContext2D,
    player: Player,
    sprite: Channel,
    data: MemberOf<"filmLoop">,
  ): void {
    if (this.filmLoopDepth === limits.filmLoopDepth) return;
    const inside = filmLoopSprites(data, player.playhead.visit - sprite.memberSince, player.cast);
    this.animated = true;
    this.filmLoopDepth++;
    this.drawSprites(surface, player, inside, surface.globalAlpha);
    this.filmLoopDepth--;
  }

  private drawCombined(
    surface: CanvasRenderingContext2D,
    player: Player,
    sprite: Channel,
    member: CastMember,
    combine: Combine,
  ): void {
    const { a: across, d: down } = surface.getTransform();
    const bounds = boundsOf(sprite);
    const left = Math.max(0, Math.floor(bounds[0] * across));
    const top = Math.max(0, Math.floor(bounds[1] * down));
    const width = Math.min(surface.canvas.width, Math.ceil(bounds[2] * across)) - left;
    const height = Math.min(surface.canvas.height, Math.ceil(bounds[3] * down)) - top;
    if (width <= 0 || height <= 0) return;
    const alone = this.platform.createSurface(width, height);
    alone.setTransform(across, 0, 0, down, -left, -top);
    alone.globalAlpha = surface.globalAlpha;
    this.drawMember(alone, player, sprite, member);
    const behind = surface.getImageData(left, top, width, height);
    combinePixels(behind.data, alone.getImageData(0, 0, width, height).data, combine);
    surface.putImageData(behind, left, top);
  }
}
