import { MovieScript, sendAllSprites, the } from "exitframe";

/** Offers each character to the case's keys. Return is another Space, and M works the sound switch. */
export class Keyboard extends MovieScript {
  keyDown(): void {
    if (the.controlDown || the.optionDown || the.commandDown) return;
    if (the.key.toLowerCase() !== "m") sendAllSprites("characterDown", character());
    else if (!the.keyRepeated) sendAllSprites("toggleSound");
  }

  keyUp(): void {
    sendAllSprites("characterUp", character());
  }
}

function character(): string {
  return the.key === "\r" ? " " : the.key;
}
