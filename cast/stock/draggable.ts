import { Behavior, sendSprite, symbol, the, updateStage, type Waiting } from "exitframe";

/** Follows the mouse while the button is held, and then sends "dropped" to its own sprite. */
export class Draggable extends Behavior {
  *mouseDown(): Waiting {
    const grip = this.sprite.loc.minus(the.mouseLoc);
    while (the.stillDown) {
      this.sprite.loc = the.mouseLoc.plus(grip);
      yield updateStage();
    }
    sendSprite(this.spriteNum, symbol("dropped"));
  }
}
