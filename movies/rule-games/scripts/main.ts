import { getPref, MovieScript, member, setPref, the } from "exitframe";
import { arcade } from "../globals.ts";
import { Cabinet } from "./cabinet.ts";

export class Main extends MovieScript {
  prepareMovie(): void {
    arcade.cabinet = new Cabinet();
    arcade.cabinet.layOutCells();
    arcade.cabinet.draw();
    member("title").text = arcade.cabinet.game.title ?? "";
    showBest();
  }

  prepareFrame(): void {
    the.soundEnabled = getPref("sound") !== "off";
  }
}

/** Turns the sound off or on if the key is M, and says whether it was. */
export function takeSoundKey(): boolean {
  if (the.key.toLowerCase() !== "m" || the.controlDown || the.optionDown || the.commandDown) return false;
  if (!the.keyRepeated) setPref("sound", getPref("sound") === "off" ? "on" : "off");
  return true;
}

export function bestScore(): number {
  const best = Number(getPref("best"));
  return Number.isFinite(best) ? best : 0;
}

export function showBest(): void {
  const text = `BEST ${bestScore()}`;
  if (member("best").text !== text) member("best").text = text;
}
