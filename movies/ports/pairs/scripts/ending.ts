import { Behavior, getPref, integer, integerP, member, puppetSound, setPref, sprite } from "exitframe";
import { game } from "../globals";

/** The won frame: shows every card, and keeps the best score. */
export class Ending extends Behavior {
  beginSprite(): void {
    for (let channel = 1; channel <= 16; channel++) {
      sprite(channel).blend = 100;
    }
    puppetSound("won sound");
    const turns = game.gTable.pTally.turns;
    let best: number | undefined = integer(getPref("best"));
    if (!integerP(best)) {
      best = 0;
    }
    if ((best ?? 0) > 0 && (best ?? 0) <= turns) {
      member("best").text = `Best: ${best ?? ""} turns`;
    } else {
      setPref("best", `${turns}`);
      member("best").text = "New best!";
    }
  }
}
