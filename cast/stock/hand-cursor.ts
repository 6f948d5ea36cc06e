import { Behavior } from "exitframe";

/** Shows a pointing finger over the sprite. */
export class HandCursor extends Behavior {
  beginSprite(): void {
    this.sprite.cursor = 280;
  }

  endSprite(): void {
    this.sprite.cursor = 0;
  }
}
