import { Behavior, go, the } from "exitframe";
import { arcade } from "../globals.ts";

const TICKS_PER_STEP = 20;

/** The title and game-over frames. The score sets how long each ignores input, and how long it lasts. */
export class Waiting extends Behavior {
  deafTicks = 0;
  /** 0 is for ever. */
  lastsTicks = 0;
  ticks = 0;

  exitFrame(): void {
    this.ticks += 1;
    if (arcade.cabinet.due(TICKS_PER_STEP)) arcade.cabinet.step(0);
    go(this.ticks === this.lastsTicks ? "title" : the.frame);
  }

  mouseDown(): void {
    if (this.ticks >= this.deafTicks) go("game");
  }

  keyDown(): void {
    if (!the.keyRepeated) this.mouseDown();
  }
}
