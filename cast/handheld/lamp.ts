import { Behavior, member, the, withWord } from "exitframe";

/** A tap can be over before the screen is next drawn, so a lamp stays lit for at least this long. */
const SHORTEST_GLOW_MS = 150;

/** A lens that is sent `lightUp` and `goOut`. Its members are named "COLOUR on" and "COLOUR off". */
export class Lamp extends Behavior {
  litAt = 0;
  goingOut = false;

  lightUp(): void {
    this.litAt = the.milliseconds;
    this.goingOut = false;
    this.show("on");
  }

  goOut(): void {
    this.goingOut = true;
    this.enterFrame();
  }

  enterFrame(): void {
    if (!this.goingOut || the.milliseconds < this.litAt + SHORTEST_GLOW_MS) return;
    this.goingOut = false;
    this.show("off");
  }

  show(state: "on" | "off"): void {
    this.sprite.member = member(withWord(this.sprite.member.name, 2, state));
  }
}
