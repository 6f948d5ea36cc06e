import { Behavior, go, the } from "exitframe";

/** The end frame: shows the score until a click. */
export class End extends Behavior {
  exitFrame(): void {
    go(the.frame);
  }

  mouseUp(): void {
    go("start");
  }
}
