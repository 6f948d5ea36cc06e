import { Behavior, go, the } from "exitframe";
import { game } from "../globals";
import { Table } from "./table";

/** The play frame. Each visit to it deals a new game. */
export class Playing extends Behavior {
  beginSprite(): void {
    game.gTable = new Table();
  }

  exitFrame(): void {
    game.gTable.tick();
    go(the.frame);
  }
}
