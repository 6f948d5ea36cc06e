import { getPref, MovieScript, member } from "exitframe";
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
}

export function bestScore(): number {
  const best = Number(getPref("best"));
  return Number.isFinite(best) ? best : 0;
}

export function showBest(): void {
  const text = `BEST ${bestScore()}`;
  if (member("best").text !== text) member("best").text = text;
}
