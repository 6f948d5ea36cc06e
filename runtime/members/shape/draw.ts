import type { MemberOf } from "../../movie/data.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { cssColor } from "../../render/surface.ts";

const CORNER_RADIUS = 12;

/** A shape is drawn at its sprite's size, in its sprite's colour, with its outline inside its box. */
export function drawShape(
  surface: CanvasRenderingContext2D,
  sprite: Channel,
  shape: MemberOf<"shape">,
  paint: string | CanvasPattern = cssColor(sprite.foreColor),
): void {
  const { shapeType = "rect", filled = true } = shape;
  const lineSize = sprite.lineSize ?? shape.lineSize ?? 1;
  const solid = filled && shapeType !== "line";
  const inset = solid ? 0 : lineSize / 2;
  const [width, height] = [Math.max(0, sprite.width - 2 * inset), Math.max(0, sprite.height - 2 * inset)];
  surface.beginPath();
  if (shapeType === "oval") {
    surface.ellipse(sprite.width / 2, sprite.height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  } else if (shapeType === "line") {
    const [from, to] = shape.lineDirection === "up" ? [height, 0] : [0, height];
    surface.moveTo(inset, inset + from);
    surface.lineTo(inset + width, inset + to);
  } else {
    surface.roundRect(inset, inset, width, height, shapeType === "roundRect" ? CORNER_RADIUS : 0);
  }
  surface.fillStyle = surface.strokeStyle = paint;
  surface.lineWidth = lineSize;
  surface.lineCap = "square";
  if (solid) surface.fill();
  else if (lineSize > 0) surface.stroke();
}
