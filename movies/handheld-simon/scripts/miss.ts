import { announce, Behavior, puppetSound, setPref } from "exitframe";
import { game } from "../globals.ts";
import { bestRound, display } from "./case.ts";

/** The wrong key's own lamp is lit. The best is kept at once, in case the visitor leaves in disgust. */
export class Miss extends Behavior {
  beginSprite(): void {
    const round = game.sequence.count;
    const isBest = round > bestRound();
    if (isBest) setPref("best", round);
    display(isBest ? "New best" : "Game over", round);
    announce(`Wrong key. You reached round ${round}.`);
    puppetSound("buzz");
  }
}
