import { Behavior, member, random } from "exitframe";
import { arcade } from "../globals.ts";

/** In a game with `dev: true`, picks a new seed and shows it, for its author to keep. */
export class SeedButton extends Behavior {
  beginSprite(): void {
    this.sprite.visible = arcade.cabinet.game.dev === true;
    member("seed").text = `seed ${arcade.cabinet.game.seed ?? 0}`;
  }

  mouseDown(): void {
    arcade.cabinet.reseed(random(9_999_999));
    this.beginSprite();
  }
}
