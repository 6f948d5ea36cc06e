import type { Area } from "../imaging/pixels.ts";
import { transitionLayers } from "../imaging/transitions.ts";
import type { MovieData } from "../movie/data.ts";
import type { Changeover } from "../player/effects.ts";
import type { Channel } from "../player/sprite/channel.ts";
import { boundsOf } from "../player/sprite/geometry.ts";

/** Draws a transition that is under way, over the stage as it will be. */
export function drawChangeover(
  surface: CanvasRenderingContext2D,
  { transitionType, share, chunkSize, changeArea, before }: Changeover,
  after: Channel[],
  { width, height }: MovieData["stage"],
  drawStage: (sprites: Channel[]) => void,
): void {
  const area: Area = (changeArea && changedArea(before, after)) || [0, 0, width, height];
  for (const { picture, shift = [0, 0], areas = [] } of transitionLayers(transitionType, share, area, chunkSize)) {
    surface.save();
    surface.beginPath();
    for (const [left, top, right, bottom] of areas) surface.rect(left, top, right - left, bottom - top);
    surface.clip();
    surface.translate(shift[0], shift[1]);
    if (areas.length > 0) drawStage(picture === "old" ? before : after);
    surface.restore();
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
