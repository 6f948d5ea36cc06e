import { Behavior, go, list } from "exitframe";
import { game } from "../globals.ts";
import { bestRound, showBest } from "./case.ts";

/** The frames between games, where the Start key works. A miss is shown to its end first. */
export class Startable extends Behavior {
  best = bestRound();

  // Another copy of the game may have set a better one.
  enterFrame(): void {
    if (this.best !== bestRound()) showBest();
    this.best = bestRound();
  }

  keyPressed(key: string | number): void {
    if (key !== "start") return;
    game.sequence = list();
    go("watch");
  }
}
