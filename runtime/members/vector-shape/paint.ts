import type { MemberOf, Theme } from "../../movie/data.ts";
import type { CanvasPlatform } from "../../player/member/kind.ts";
import { cssFont, themed } from "../../render/surface.ts";
import type { Paint, Shadow, VectorLayer } from "./schema.ts";

type Outline = Exclude<VectorLayer, { text: string }>;

export interface PaintedVector {
  readonly canvas: CanvasImageSource;
  /** The canvas's size, and the room around the member for its shadows, in pixels of the canvas. */
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  readonly scale: number;
}

/** The side of the largest canvas that every browser will make. */
const LARGEST_SIDE = 8192;

/** Paints a vector member once at the size that it is shown, since blurred shadows are too slow for every frame. */
export function paintVector(
  data: MemberOf<"vectorShape">,
  wantedScale: number,
  theme: Theme,
  platform: CanvasPlatform,
): PaintedVector {
  const reach = Math.max(
    2,
    ...data.layers.flatMap((layer) => ("shadows" in layer && layer.shadows?.map(reachOf)) || []),
  );
  const scale = Math.min(wantedScale, LARGEST_SIDE / (Math.max(data.width, data.height) + 2 * reach + 2));
  const margin = Math.ceil(reach * scale);
  const [width, height] = [Math.ceil(data.width * scale) + 2 * margin, Math.ceil(data.height * scale) + 2 * margin];
  const surface = platform.createSurface(width, height);
  surface.setTransform(scale, 0, 0, scale, margin, margin);
  const painter = new Painter(surface, scale, theme, platform);
  for (const layer of data.layers) painter.paint(layer);
  return { canvas: surface.canvas, width, height, margin, scale };
}

function reachOf({ inset, blur = 0, offset = [0, 0] }: Shadow): number {
  return inset ? 0 : blur * 1.5 + Math.min(200, Math.max(...offset.map(Math.abs)));
}

class Painter {
  constructor(
    private readonly surface: CanvasRenderingContext2D,
    private readonly scale: number,
    private readonly theme: Theme,
    private readonly platform: CanvasPlatform,
  ) {}

  paint(layer: VectorLayer): void {
    const { surface } = this;
    surface.save();
    surface.globalAlpha = Math.min(1, this.amount(layer.opacity));
    if ("text" in layer) {
      const { text, at, fontSize, bold, alignment = "left", letterSpacing = 0 } = layer;
      surface.font = cssFont("sans", fontSize, bold);
      surface.letterSpacing = `${letterSpacing}px`;
      surface.textAlign = alignment;
      surface.fillStyle = this.style(layer.fill ?? "#000000");
      // Spacing follows the last letter too, which would push the word off centre.
      surface.fillText(text, at[0] + letterSpacing * { left: 0, center: 0.5, right: 1 }[alignment], at[1]);
    } else {
      this.outline(layer);
    }
    surface.restore();
  }

  private outline(layer: Outline): void {
    const { surface } = this;
    const { fill, stroke, shadows = [] } = layer;
    const path = this.platform.createPath("path" in layer ? layer.path : undefined);
    if ("box" in layer) path.roundRect(...layer.box, layer.radius ?? 0);
    for (const shadow of shadows) if (!shadow.inset) this.cast(shadow, path);
    if (fill) {
      surface.fillStyle = this.style(fill);
      surface.fill(path);
    }
    for (const shadow of shadows) if (shadow.inset) this.cast(shadow, path);
    if (stroke) {
      surface.strokeStyle = this.style(stroke);
      surface.lineWidth = layer.strokeWidth ?? 1;
      surface.lineJoin = surface.lineCap = "round";
      surface.stroke(path);
    }
  }

  /** The shape that casts a shadow is drawn off the canvas, so that only the shadow lands on it. */
  private cast({ color, offset = [0, 0], blur = 0, inset, strength }: Shadow, path: Path2D): void {
    const { surface, scale } = this;
    const depth = this.amount(strength);
    const around = (blur + Math.hypot(...offset)) * 4 + surface.canvas.width / scale + surface.canvas.height / scale;
    const away = 3 * around;
    let caster = path;
    surface.save();
    if (inset) {
      surface.clip(path);
      caster = this.platform.createPath();
      caster.rect(-around, -around, 2 * around, 2 * around);
      caster.addPath(path);
    }
    surface.globalAlpha *= Math.min(1, depth);
    surface.shadowColor = themed(color, this.theme);
    // Shadows ignore the canvas's transform.
    surface.shadowBlur = blur * depth * scale;
    surface.shadowOffsetX = (away + offset[0] * depth) * scale;
    surface.shadowOffsetY = offset[1] * depth * scale;
    surface.translate(-away, 0);
    surface.fillStyle = "#000000";
    surface.fill(caster, inset ? "evenodd" : "nonzero");
    surface.restore();
  }

  private style(paint: Paint): string | CanvasGradient {
    if (typeof paint === "string") return themed(paint, this.theme);
    const gradient =
      "center" in paint
        ? this.surface.createRadialGradient(...paint.center, 0, ...paint.center, paint.radius)
        : this.surface.createLinearGradient(...paint.from, ...paint.to);
    for (const [at, color] of paint.stops) gradient.addColorStop(at, themed(color, this.theme));
    return gradient;
  }

  private amount(amount: number | string = 1): number {
    return Math.max(0, Number(themed(String(amount), this.theme)) || 0);
  }
}
