import { Behavior, go, int32, type PropList, propList, symbol, the } from "exitframe";

/** Holds the playhead on this frame for a time. Sprites go on moving and taking clicks. */
export class HoldForAWhile extends Behavior {
  pMilliseconds = 0;
  pLeaveAt = 0;

  getPropertyDescriptionList(): PropList {
    return propList({
      pMilliseconds: propList({ comment: "How long to hold", format: symbol("integer"), default: 1000 }),
    });
  }

  beginSprite(): void {
    this.pLeaveAt = int32(the.milliseconds + this.pMilliseconds);
  }

  exitFrame(): void {
    if (the.milliseconds < this.pLeaveAt) {
      go(the.frame);
    }
  }
}
