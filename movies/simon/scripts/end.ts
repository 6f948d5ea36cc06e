import { Behavior, go, list, member, pass, the } from "exitframe";
import { game } from "../globals.ts";
import { Best } from "./best.ts";

const BUTTON = 5;

/** The end frame: shows the score. A player who has just missed is often still pressing, which must not wipe it. */
export class End extends Behavior {
  readyAt = 0;

  beginSprite(): void {
    member("best").text = `Best: ${Best.bestScore()}`;
    this.readyAt = the.milliseconds + 500;
  }

  exitFrame(): void {
    go(the.frame);
  }

  mouseUp(): void {
    if (the.clickOn === BUTTON) this.playAgain();
  }

  keyDown(): void {
    if (the.key !== " " && the.key !== "\r") pass();
    else if (the.milliseconds >= this.readyAt && !the.keyRepeated) this.playAgain();
  }

  playAgain(): void {
    game.pattern = list();
    go("play");
  }
}
