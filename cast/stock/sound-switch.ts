import { Behavior, getPref, member, setPref, the } from "exitframe";

/**
 * Turns the sound off and on, at a press or at toggleSound, and remembers the choice.
 * Its members are named "sound on" and "sound off".
 */
export class SoundSwitch extends Behavior {
  prepareFrame(): void {
    the.soundEnabled = (getPref("sound") ?? "").toLowerCase() !== "off";
    this.sprite.accessibleChecked = the.soundEnabled;
    if (the.soundEnabled) {
      this.sprite.member = member("sound on");
    } else {
      this.sprite.member = member("sound off");
    }
  }

  mouseDown(): void {
    this.toggleSound();
  }

  toggleSound(): void {
    if (the.soundEnabled) {
      setPref("sound", "off");
    } else {
      setPref("sound", "on");
    }
    this.prepareFrame();
  }
}
