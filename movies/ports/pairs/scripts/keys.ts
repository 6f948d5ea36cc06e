import { equals, MovieScript, sendAllSprites, symbol, the } from "exitframe";
import { Main } from "./main";

/** M works the sound switch, and Space or Return deals again. */
export class Keys extends MovieScript {
  static keyDown(): void {
    if (the.keyRepeated || the.controlDown || the.optionDown || the.commandDown) {
      return;
    }
    if (the.key.toLowerCase() === "m") {
      sendAllSprites(symbol("toggleSound"));
    }
    if ((the.key === " " || the.key === "\r") && equals(the.frameLabel, "again")) {
      Main.playAgain();
    }
  }
}
