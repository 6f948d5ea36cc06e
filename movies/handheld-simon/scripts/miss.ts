import { announce, Behavior, puppetSound } from "exitframe";
import { game } from "../globals.ts";
import { bestRound, display } from "./case.ts";

/** The wrong key's own lamp is lit. */
export class Miss extends Behavior {
  beginSprite(): void {
    const round = game.sequence.count;
    // Everyone reaches round 1.
    const isBest = round > 1 && game.beaten !== undefined && round >= bestRound();
    game.beaten = undefined;
    display(isBest ? "New best" : "Game over", round);
    announce(`Wrong key. You reached round ${round}.`);
    puppetSound("buzz");
  }
}
