import { Behavior, int32, keyPressed, the } from "exitframe";

/** Follows the arrow keys, or the mouse when that moves. */
export class Paddle extends Behavior {
  pLastMouseH = 0;

  beginSprite(): void {
    this.pLastMouseH = the.mouseH;
  }

  prepareFrame(): void {
    let h = this.sprite.locH;
    if (the.mouseH !== this.pLastMouseH) {
      h = the.mouseH;
    }
    this.pLastMouseH = the.mouseH;
    if (keyPressed(123)) {
      h = int32(h - 7);
    }
    if (keyPressed(124)) {
      h = int32(h + 7);
    }
    this.sprite.locH = Math.max(44, Math.min(h, 436));
  }
}
