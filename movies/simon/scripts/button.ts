import { Behavior, member, withWord } from "exitframe";

/** Shows a button pressed. It has no mouseUp, so the click goes on to the frame script. */
export class Button extends Behavior {
  mouseDown(): void {
    this.show("down");
  }

  mouseUpOutside(): void {
    this.show("up");
  }

  show(state: "down" | "up"): void {
    this.sprite.member = member(withWord(this.sprite.member.name, 2, state));
  }
}
