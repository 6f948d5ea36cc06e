import type { Player } from "../player/player.ts";

/** Director's built-in cursors. */
const CURSORS = new Map<unknown, string>([
  [1, "text"],
  [2, "crosshair"],
  [3, "cell"],
  [4, "wait"],
  [200, "none"],
  [254, "help"],
  [260, "grab"],
  [280, "pointer"],
  [284, "ns-resize"],
  [285, "ew-resize"],
  [290, "grabbing"],
  [302, "zoom-in"],
  [303, "zoom-out"],
]);

/** The CSS cursor for where the mouse is. */
export function cursorOf(player: Player): string {
  const { mouse } = player;
  const over = mouse.present ? mouse.spriteAt(mouse.x, mouse.y, ({ cursor }) => Boolean(cursor)) : undefined;
  return CURSORS.get(over?.cursor ?? player.cursor) ?? "default";
}
