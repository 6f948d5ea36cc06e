import { Behavior, getPref, member, setPref, the } from "exitframe";

/** Turns the sound off and on, and remembers the choice. */
export class Mute extends Behavior {
  pressed = false;

  beginSprite(): void {
    this.show(getPref("sound") !== "off");
  }

  // Another copy of the game may have changed it.
  enterFrame(): void {
    if (the.soundEnabled === (getPref("sound") === "off")) this.beginSprite();
  }

  mouseDown(): void {
    this.pressed = true;
  }

  mouseUp(): void {
    if (this.pressed) this.toggleSound();
    this.pressed = false;
  }

  mouseUpOutside(): void {
    this.pressed = false;
  }

  toggleSound(): void {
    this.show(!the.soundEnabled);
    setPref("sound", the.soundEnabled ? "on" : "off");
  }

  show(on: boolean): void {
    the.soundEnabled = on;
    this.sprite.member = member(on ? "sound on" : "sound off");
    this.sprite.accessibleChecked = on;
  }
}
