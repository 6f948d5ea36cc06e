import { MovieScript, sprite } from "exitframe";

/** Sprite 9 is a fourth light, for the lesson's last exercise. The game itself does not use it. */
export class Spare extends MovieScript {
  prepareMovie(): void {
    sprite(9).visible = false;
  }
}
