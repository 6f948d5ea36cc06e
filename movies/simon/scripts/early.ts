import { Behavior, sendAllSprites, sendSprite, the } from "exitframe";
import { game } from "../globals.ts";

/** What catches a light's early presses is this many channels on from it. */
export const EARLY_OFFSET = 20;

/** Lies unseen behind a light, and so gets its presses while the pattern plays. */
export class Early extends Behavior {
  countsUntil = 0;

  beginSprite(): void {
    this.sprite.locZ = 0;
  }

  mouseDown(): void {
    if (the.frameLabel !== "play") return;
    this.countsUntil = the.milliseconds + 250;
    sendAllSprites("say", "Wait for your turn");
  }

  // The right light, pressed just too soon, counts as the turn begins.
  turnBegins(): void {
    if (the.milliseconds >= this.countsUntil) return;
    this.countsUntil = 0;
    const light = this.spriteNum - EARLY_OFFSET;
    if (light !== game.pattern.getAt(1)) return;
    sendAllSprites("say", "");
    sendSprite(light, "mouseDown");
    sendSprite(light, "mouseUp");
  }
}
