import { Behavior, go, the } from "exitframe";
import { game } from "../globals.ts";
import { display, goOut } from "./case.ts";

/** A moment's praise, for as long as its span lasts, and on to the next round. */
export class Good extends Behavior {
  beginSprite(): void {
    display("Good", game.sequence.count);
  }

  keyReleased(key: string | number): void {
    if (typeof key === "number") goOut(key);
  }

  exitFrame(): void {
    if (the.frame === this.sprite.endFrame) go("watch");
  }
}
