import { Behavior, member, puppetSound, sendSprite, withWord, word } from "exitframe";

/** A light that can be clicked. The score attaches it in the repeat frame only, so clicks during play do nothing. */
export class Light extends Behavior {
  /** "lightA off" or "lightA on": swapping the second word names the other picture. */
  memberName = "";

  beginSprite(): void {
    this.memberName = this.sprite.member.name;
  }

  mouseDown(): void {
    this.turn("on");
    puppetSound(`${word(this.memberName, 1)} sound`);
  }

  mouseUp(): void {
    // A press that began somewhere else can end here too.
    if (word(this.memberName, 2) === "off") return;
    this.turn("off");
    sendSprite(0, "clickSprite", this.spriteNum);
  }

  // The column says "on" here, which leaves the light lit.
  mouseUpOutside(): void {
    this.turn("off");
  }

  turn(state: "on" | "off"): void {
    this.memberName = withWord(this.memberName, 2, state);
    this.sprite.member = member(this.memberName);
  }
}
