import { Behavior } from "exitframe";
import { game } from "../globals";

/** Tells the table which card was clicked. */
export class CardSlot extends Behavior {
  mouseUp(): void {
    game.gTable.pick(this.spriteNum);
  }
}
