import { Behavior, sendSprite } from "exitframe";

/** Makes a sprite, such as a lamp, another place to press the Key in channel `key`. */
export class KeyTwin extends Behavior {
  key = 0;
  presses = 0;

  mouseDown(): void {
    this.presses += 1;
    sendSprite(this.key, "mouseDown");
  }

  mouseUp(): void {
    if (this.presses === 0) return;
    this.presses -= 1;
    sendSprite(this.key, "mouseUp");
  }

  mouseUpOutside(): void {
    this.mouseUp();
  }
}
