import {
  Behavior,
  equals,
  getPref,
  int32,
  integer,
  integerP,
  member,
  sendAllSprites,
  setPref,
  symbol,
  the,
} from "exitframe";
import { game } from "../globals";
import { Main } from "./main";

/** What lies round the game: the best score, and the keys. */
export class Cabinet extends Behavior {
  pReadyAt = 0;
  pIsNewBest = false;

  beginSprite(): void {
    this.pReadyAt = 0;
    this.pIsNewBest = false;
  }

  enterFrame(): void {
    // Kept at once, since the player may leave before the game ends.
    if (game.gScore > (this.bestScore() ?? 0)) {
      setPref("best", `${game.gScore}`);
      this.pIsNewBest = true;
    }
    if (equals(the.frameLabel, "play")) {
      if (game.gScore === 0) {
        this.pIsNewBest = false;
      }
      return;
    }
    let caption = `Best: ${this.bestScore() ?? ""}`;
    if (this.pIsNewBest) {
      caption = `New best: ${game.gScore}`;
    }
    if (!equals(member("best").text, caption)) {
      member("best").text = caption;
    }
  }

  /** A player who has just lost is often still pressing, which must not wipe the score. */
  prepareFrame(): void {
    if (equals(the.frameLabel, "play")) {
      this.pReadyAt = int32(the.milliseconds + 500);
    }
  }

  keyDown(): void {
    if (the.keyRepeated || the.controlDown || the.optionDown || the.commandDown) {
      return;
    }
    if (the.key.toLowerCase() === "m") {
      sendAllSprites(symbol("toggleSound"));
    }
    if (equals(the.frameLabel, "play") || the.milliseconds < this.pReadyAt) {
      return;
    }
    if (the.key === " " || the.key === "\r") {
      Main.newGame();
    }
  }

  bestScore(): number | undefined {
    const best: number | undefined = integer(getPref("best"));
    if (integerP(best)) {
      return best;
    }
    return 0;
  }
}
