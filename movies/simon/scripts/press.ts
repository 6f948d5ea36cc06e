import { Behavior, externalParamValue, sendAllSprites, sendSprite, stopEvent, the } from "exitframe";
import { GLOW_OFFSET } from "./glow.ts";

const HAND = 280;

/** What a light feels like under the hand. It comes before Light. */
export class Press extends Behavior {
  isHeld = false;

  beginSprite(): void {
    this.sprite.cursor = HAND;
  }

  endSprite(): void {
    this.sprite.cursor = 0;
    this.mouseLeave();
  }

  mouseEnter(): void {
    sendSprite(this.spriteNum + GLOW_OFFSET, "hover", externalParamValue("touch") !== "true");
  }

  mouseLeave(): void {
    sendSprite(this.spriteNum + GLOW_OFFSET, "hover", false);
  }

  // A light that is still held is let go first, so that lights count in the order of their presses.
  mouseDown(): void {
    sendAllSprites("letGo");
    if (the.frameLabel === "repeat") this.isHeld = true;
    else stopEvent();
  }

  letGo(): void {
    if (this.isHeld) sendSprite(this.spriteNum, "mouseUp");
  }

  mouseUp(): void {
    if (this.isHeld) sendAllSprites("lightPressed", this.spriteNum);
    this.isHeld = false;
  }

  mouseUpOutside(): void {
    this.isHeld = false;
  }
}
