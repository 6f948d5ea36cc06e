import { announce, Behavior, go, member, setPref, the } from "exitframe";
import { arcade } from "../globals.ts";
import { bestScore, showBest, takeSoundKey } from "./main.ts";
import { Pad } from "./pad.ts";

const FIRST_STEP_TICKS = 12;
const HINT_TICKS = 120;

/** The game frame: a tick is a frame, and the steps come quicker as the ticks mount up. */
export class Playing extends Behavior {
  ticks = 0;
  readonly #pad = new Pad();

  beginSprite(): void {
    arcade.cabinet.begin();
    arcade.cabinet.countdown = FIRST_STEP_TICKS;
    this.showTopRow();
  }

  keyDown(): void {
    takeSoundKey();
    this.#pad.look();
  }

  keyUp(): void {
    this.#pad.look();
  }

  mouseDown(): void {
    this.#pad.look();
  }

  mouseUp(): void {
    this.#pad.look(true);
  }

  exitFrame(): void {
    const { cabinet } = arcade;
    this.ticks += 1;
    this.#pad.look();
    if (cabinet.due(Math.floor(FIRST_STEP_TICKS / Math.sqrt(this.ticks / 1000 + 1)))) {
      const pad = this.#pad.take();
      arcade.padTouched ||= pad !== 0;
      cabinet.step(pad);
      // Kept at once, since the visitor may leave before the game ends.
      if (cabinet.automaton.score > bestScore()) setPref("best", `${cabinet.automaton.score}`);
      this.showTopRow();
    }
    go(cabinet.automaton.over ? "over" : the.frame);
  }

  endSprite(): void {
    const { score } = arcade.cabinet.automaton;
    showBest();
    announce(`Score ${score}.`);
  }

  showTopRow(): void {
    const { score, over } = arcade.cabinet.automaton;
    const hint = Math.floor(this.ticks / HINT_TICKS) % 2 === 1 ? "Use the arrow keys" : "or slide a finger";
    const text = arcade.padTouched || over || this.ticks <= HINT_TICKS ? `SCORE ${score}` : hint;
    if (member("score").text !== text) member("score").text = text;
  }
}
