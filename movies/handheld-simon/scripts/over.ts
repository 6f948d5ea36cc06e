import { Behavior, go, the } from "exitframe";

/** The round that was reached stays on the counter until the next game. */
export class Over extends Behavior {
  exitFrame(): void {
    go(the.frame);
  }
}
