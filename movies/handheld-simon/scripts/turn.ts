import { Behavior, go, the } from "exitframe";
import { game } from "../globals.ts";
import { display, goOut, LAMPS, lightUp, sing } from "./case.ts";

/** The only frame in which the four keys are live. */
export class Turn extends Behavior {
  position = 1;

  beginSprite(): void {
    display("Your turn", game.sequence.count);
  }

  keyPressed(key: string | number): void {
    if (typeof key !== "number") return;
    if (key === game.sequence.getAt(this.position)) {
      sing(key);
      this.position += 1;
      if (this.position > game.sequence.count) go("good");
    } else {
      for (const lamp of LAMPS) goOut(lamp);
      lightUp(key);
      go("miss");
    }
  }

  keyReleased(key: string | number): void {
    if (typeof key === "number") goOut(key);
  }

  exitFrame(): void {
    go(the.frame);
  }
}
