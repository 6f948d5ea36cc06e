import { Behavior, go, the } from "exitframe";

/** Holds the playhead on this frame. */
export class LoopOnFrame extends Behavior {
  exitFrame(): void {
    go(the.frame);
  }
}
