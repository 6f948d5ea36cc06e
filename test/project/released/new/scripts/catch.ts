import { Behavior, member, puppetSound, sendSprite } from "exitframe";

/** Counts the clicks on its sprite. */
export class Catch extends Behavior {
  catches = 0;

  mouseDown(): void {
    this.catches += 1;
    member("score").text = `Caught: ${this.catches}`;
    puppetSound("caught");
    sendSprite(this.spriteNum, "speedUp");
  }
}
