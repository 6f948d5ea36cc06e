import { Behavior, member } from "exitframe";

/** Shows the Start button pressed. It has no mouseUp, so the click goes on to the frame script. */
export class Button extends Behavior {
  mouseDown(): void {
    this.sprite.member = member("start down");
  }

  mouseUpOutside(): void {
    this.sprite.member = member("start up");
  }
}
