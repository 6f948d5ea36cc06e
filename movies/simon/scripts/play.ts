import { announce, Behavior, go, member, puppetSound, random, sprite, the, withWord, word } from "exitframe";
import { game } from "../globals.ts";

/** The play frame: adds a light to the pattern, then shows the whole pattern. */
export class Play extends Behavior {
  /** Milliseconds before the first light, set in the score. The column has none, so its rounds run together. */
  pause = 0;
  nextTime = 0;
  nextToShow = 1;

  // Each return to this frame makes a new instance, so this runs once a round.
  beginSprite(): void {
    game.pattern.add(random(3));
    member("round").text = `Round ${game.pattern.count}`;
    this.nextTime = the.milliseconds + this.pause;
  }

  // It never waits. It looks at the clock once a frame, and acts when the time has come.
  exitFrame(): void {
    if (the.milliseconds >= this.nextTime) {
      const light = sprite(game.pattern.getAt(this.nextToShow));
      const name = light.member.name;
      if (word(name, 2) === "on") {
        light.member = member(withWord(name, 2, "off"));
        this.nextToShow += 1;
      } else {
        light.member = member(withWord(name, 2, "on"));
        puppetSound(`${word(name, 1)} sound`);
        announce(light.accessibleLabel);
      }
      this.nextTime = the.milliseconds + 500;
    }
    go(this.nextToShow > game.pattern.count ? "repeat" : the.frame);
  }
}
