import { announce, Behavior, go, random, setPref, the } from "exitframe";
import { game } from "../globals.ts";
import { bestRound, colorOf, display, goOut, LAMPS, sing } from "./case.ts";

/** Adds a lamp to the sequence, and shows it all. The score sets these times, in milliseconds. */
export class Watch extends Behavior {
  pause = 0;
  gap = 0;
  longest = 0;
  shorterBy = 0;
  shortest = 0;

  nextTime = 0;
  position = 1;
  lit = false;

  beginSprite(): void {
    game.sequence.add(random(LAMPS.length));
    for (const lamp of LAMPS) goOut(lamp);
    // Kept at once, since the visitor may leave before the game ends.
    if (game.sequence.count > bestRound()) {
      game.beaten ??= bestRound();
      setPref("best", game.sequence.count);
    }
    display("Watch", game.sequence.count);
    this.nextTime = the.milliseconds + this.pause;
  }

  exitFrame(): void {
    if (the.milliseconds >= this.nextTime) this.step(game.sequence.getAt(this.position));
    go(this.position > game.sequence.count ? "turn" : the.frame);
  }

  step(lamp: number): void {
    this.lit = !this.lit;
    this.nextTime = the.milliseconds + (this.lit ? this.lampTime() : this.gap);
    if (this.lit) {
      sing(lamp);
      announce(colorOf(lamp));
    } else {
      goOut(lamp);
      this.position += 1;
    }
  }

  /** Shorter every four rounds. */
  lampTime(): number {
    return Math.max(this.shortest, this.longest - this.shorterBy * Math.floor((game.sequence.count - 1) / 4));
  }
}
