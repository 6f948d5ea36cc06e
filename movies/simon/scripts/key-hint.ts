import { Behavior, externalParamValue } from "exitframe";

/** Hides a sprite that speaks of keys from a player who has none. */
export class KeyHint extends Behavior {
  beginSprite(): void {
    if (externalParamValue("touch") === "true") this.sprite.blend = 0;
  }
}
