import { announce, Behavior, go, random, the } from "exitframe";
import { game } from "../globals.ts";
import { colorOf, display, goOut, LAMPS, sing } from "./case.ts";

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
    display("Watch", game.sequence.count);
    this.nextTime = the.milliseconds + this.pause;
  }

  exitFrame(): void {
    if (the.milliseconds < this.nextTime) {
      go(the.frame);
    } else if (this.position > game.sequence.count) {
      go("turn");
    } else {
      this.step(game.sequence.getAt(this.position));
      go(the.frame);
    }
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
