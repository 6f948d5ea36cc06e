import { announce, Behavior, member, puppetSound, sendAllSprites, sendSprite, sprite, the } from "exitframe";
import { game } from "../globals.ts";
import { Best } from "./best.ts";
import { GLOW_OFFSET } from "./glow.ts";

const BEST_LINE = 6;

/** Marks a won round, a miss and a new best. Its sprite is a line of text, and the next is a halo round the stage. */
export class Moments extends Behavior {
  lastMarker = "start";
  bestBefore = Best.bestScore();
  /** How many lights of this turn were right. */
  right = 0;

  lightPressed(light: number): void {
    if (light === this.wantedLight()) this.right += 1;
  }

  wantedLight(): number {
    return game.pattern.getAt(Math.min(this.right + 1, game.pattern.count));
  }

  enterFrame(): void {
    const cameFrom = this.lastMarker;
    this.lastMarker = `${the.frameLabel}`;
    if (this.lastMarker === cameFrom) return;
    if (this.lastMarker === "end") this.showMiss();
    else if (this.lastMarker === "repeat") sendAllSprites("turnBegins");
    else if (this.lastMarker === "play") this.beginRound(cameFrom);
  }

  beginRound(cameFrom: string): void {
    this.right = 0;
    if (cameFrom === "repeat") {
      this.showWin(game.pattern.count - 1);
    } else {
      this.bestBefore = Best.bestScore();
      sendAllSprites("putOut");
    }
  }

  showWin(points: number): void {
    const isBest = this.bestBefore > 0 && points === this.bestBefore + 1;
    this.say(isBest ? "New best!" : "Well done");
    this.showHalo(isBest ? "best" : "won");
    puppetSound(2, isBest ? "best sound" : "won sound");
  }

  showMiss(): void {
    const isBest = game.pattern.count - 1 > this.bestBefore;
    this.say("");
    sendSprite(this.wantedLight() + GLOW_OFFSET, "flash", 1800, 900);
    if (isBest) sprite(BEST_LINE).member = member("new best");
    this.showHalo(isBest ? "best" : "miss");
    announce(`It was ${sprite(this.wantedLight()).accessibleLabel}.${isBest ? " New best!" : ""}`);
  }

  showHalo(occasion: "won" | "best" | "miss"): void {
    sprite(this.spriteNum + 1).member = member(`halo ${occasion}`);
    sendSprite(this.spriteNum + 1, "flash", 200, 500);
  }

  say(message: string): void {
    member("cheer").text = message;
    sendSprite(this.spriteNum, "flash", 500, 250);
  }
}
