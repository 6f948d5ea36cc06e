import { Behavior, minus, plus, sendSprite, symbol, the, updateStage, type Waiting } from "exitframe";

/** Follows the mouse while the button is held, and then sends "dropped" to its own sprite. */
export class Draggable extends Behavior {
  *mouseDown(): Waiting {
    const grip = minus(this.sprite.loc, the.mouseLoc);
    while (the.stillDown) {
      this.sprite.loc = plus(the.mouseLoc, grip);
      yield updateStage();
    }
    sendSprite(this.spriteNum, symbol("dropped"));
  }
}
