import { Behavior, go, the } from "exitframe";
import { display } from "./case.ts";

/** Before the first game. */
export class Idle extends Behavior {
  isShown = false;

  // In its beginSprite, the digits have not begun yet.
  prepareFrame(): void {
    if (!this.isShown) display("Press Start", 0);
    this.isShown = true;
  }

  exitFrame(): void {
    go(the.frame);
  }
}
