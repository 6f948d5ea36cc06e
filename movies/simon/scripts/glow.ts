import { Behavior, sendSprite } from "exitframe";

/** A light's glow is this many channels on from it. */
export const GLOW_OFFSET = 10;

/** A lit picture that lies over a light, and shows as much as Fade lets it. */
export class Glow extends Behavior {
  hover(isOver: boolean): void {
    sendSprite(this.spriteNum, "restAt", isOver ? 16 : 0);
  }

  // A tap can be over before the stage is next drawn.
  lightPressed(light: number): void {
    if (light === this.spriteNum - GLOW_OFFSET) sendSprite(this.spriteNum, "flash", 80, 160);
  }
}
