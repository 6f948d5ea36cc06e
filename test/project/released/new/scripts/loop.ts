import { Behavior, go, the } from "exitframe";

/** Holds the playhead on its frame. Without it, the movie would play on to its end. */
export class Loop extends Behavior {
  exitFrame(): void {
    go(the.frame);
  }
}
