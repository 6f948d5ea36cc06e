import { Behavior, externalParamValue, getPref, member, setPref, the } from "exitframe";

/** Turns the sound off and on. The visitor's choice is kept, and outranks the host's `sound` parameter. */
export class SoundSwitch extends Behavior {
  prepareFrame(): void {
    const chosen = [getPref("sound"), externalParamValue("sound")].find((value) => value === "on" || value === "off");
    const on = chosen !== "off";
    the.soundEnabled = on;
    this.sprite.member = member(on ? "switch on" : "switch off");
    this.sprite.accessibleChecked = on;
  }

  mouseDown(): void {
    this.toggleSound();
  }

  toggleSound(): void {
    setPref("sound", the.soundEnabled ? "off" : "on");
    this.prepareFrame();
  }
}
