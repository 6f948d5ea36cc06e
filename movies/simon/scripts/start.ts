import { Behavior, go, list, the } from "exitframe";
import { game } from "../globals.ts";

/** The start frame: waits for a click, then begins a game with an empty pattern. */
export class Start extends Behavior {
  exitFrame(): void {
    go(the.frame);
  }

  mouseUp(): void {
    game.pattern = list();
    go("play");
  }
}
