import { Behavior, go, list } from "exitframe";
import { game } from "../globals.ts";

/** The frames between games, where the Start key works. */
export class Startable extends Behavior {
  keyPressed(key: string | number): void {
    if (key !== "start") return;
    game.sequence = list();
    go("watch");
  }
}
