import { Behavior, go, member, puppetSound, the } from "exitframe";
import { game } from "../globals.ts";
import { Best } from "./best.ts";

/** The repeat frame: checks each click against the pattern. */
export class Repeat extends Behavior {
  nextToClick = 1;

  /** Sent by a light, with the number of its sprite. */
  clickSprite(light: number): void {
    if (light !== game.pattern.getAt(this.nextToClick)) {
      member("score").text = `Score: ${game.pattern.count - 1}`;
      puppetSound("miss sound");
      go("end");
    } else if (this.nextToClick === game.pattern.count) {
      Best.keepBest(game.pattern.count);
      go("play");
    } else {
      this.nextToClick += 1;
    }
  }

  exitFrame(): void {
    go(the.frame);
  }
}
