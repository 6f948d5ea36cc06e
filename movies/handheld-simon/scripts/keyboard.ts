import { MovieScript, sendAllSprites, the } from "exitframe";

/** Offers each character to the case's keys. */
export class Keyboard extends MovieScript {
  keyDown(): void {
    sendAllSprites("characterDown", the.key);
  }

  keyUp(): void {
    sendAllSprites("characterUp", the.key);
  }
}
