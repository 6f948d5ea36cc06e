import { MovieScript, sendAllSprites, sendSprite, the } from "exitframe";
import { EARLY_OFFSET } from "./early.ts";

/** Keys stand in for the mouse: 1 to 3 for the lights, Space or Return for a click on the frame, M for the sound. */
export class Keys extends MovieScript {
  keyDown(): void {
    if (the.keyRepeated || the.controlDown || the.optionDown || the.commandDown) return;
    if (the.key === " " || the.key === "\r") sendSprite(0, "mouseUp");
    else if (the.key.toLowerCase() === "m") sendAllSprites("toggleSound");
    else this.tellLight("mouseDown");
  }

  keyUp(): void {
    this.tellLight("mouseUp");
  }

  tellLight(message: string): void {
    const light = Number(the.key);
    if (!(light >= 1 && light <= 3)) return;
    if (the.frameLabel === "repeat") sendSprite(light, message);
    else if (the.frameLabel === "play" && message === "mouseDown") sendSprite(light + EARLY_OFFSET, message);
  }
}
