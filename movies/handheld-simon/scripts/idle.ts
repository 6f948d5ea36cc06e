import { Behavior, go, the } from "exitframe";
import { display } from "./case.ts";

/** Before the first game. */
export class Idle extends Behavior {
  beginSprite(): void {
    display("Press Start", 0);
  }

  exitFrame(): void {
    go(the.frame);
  }
}
