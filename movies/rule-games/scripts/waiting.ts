import { Behavior, go, the } from "exitframe";
import { arcade } from "../globals.ts";
import { showBest, takeSoundKey } from "./main.ts";

const TICKS_PER_STEP = 20;
/** Home, Page Up, End and Page Down. */
const SCROLLING_KEYS = [115, 116, 119, 121];

/** The title and game-over frames. The score sets how long each ignores input, and how long it lasts. */
export class Waiting extends Behavior {
  deafTicks = 0;
  /** 0 is for ever. */
  lastsTicks = 0;
  ticks = 0;

  exitFrame(): void {
    this.ticks += 1;
    // Another copy of the game may have set a better one.
    showBest();
    if (arcade.cabinet.due(TICKS_PER_STEP)) arcade.cabinet.step(0);
    go(this.ticks === this.lastsTicks ? "title" : the.frame);
  }

  mouseDown(): void {
    if (this.ticks >= this.deafTicks) go("game");
  }

  keyDown(): void {
    const isForBrowser = the.controlDown || the.optionDown || the.commandDown || SCROLLING_KEYS.includes(the.keyCode);
    if (!takeSoundKey() && !the.keyRepeated && !isForBrowser) this.mouseDown();
  }
}
