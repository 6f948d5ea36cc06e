import type { Player } from "../../player/player.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { cssFont } from "../../render/surface.ts";
import type { Timeline } from "./timeline.ts";

/** It says what belongs here, so that a hole in the picture is not taken for a fault. */
export function drawLabel(surface: CanvasRenderingContext2D, { width, height }: Channel, label: string): void {
  surface.fillStyle = "#606670";
  surface.fillRect(0, 0, width, height);
  surface.fillStyle = "#ffffff";
  surface.font = cssFont("sans", 12);
  surface.textAlign = "center";
  surface.fillText(label, width / 2, height / 2 + 4, width);
}

/** The picture that a page has of a Flash movie or a video: nothing while that loads, and a label where none will. */
export function drawMedia(surface: CanvasRenderingContext2D, sprite: Channel, what: string, player: Player): void {
  const hasFollowers = Boolean(player.firstMovie.followers?.length);
  const { picture, isFollowed = hasFollowers } = (sprite.kindState ?? {}) as Partial<Timeline>;
  surface.imageSmoothingEnabled = true;
  if (picture) surface.drawImage(picture, 0, 0, sprite.width, sprite.height);
  else if (!isFollowed) drawLabel(surface, sprite, `${what} is not shown here`);
}
