import { Behavior, externalParamValue, member, sendSprite, sprite, withWord } from "exitframe";

const TRAVEL = 3;

/**
 * A key that is held by pointers, and by a key of the keyboard. Its legend is the next sprite.
 * It tells the frame `keyPressed` and `keyReleased`, with its `value`.
 */
export class Key extends Behavior {
  value: string | number = 0;
  /** The character that also holds it. A movie script passes those on with `characterDown` and `characterUp`. */
  character = "";
  pointers = 0;
  typed = false;
  held = false;
  sunk = 0;

  mouseDown(): void {
    this.pointers += 1;
    this.settle();
  }

  mouseUp(): void {
    this.pointers = Math.max(0, this.pointers - 1);
    this.settle();
  }

  mouseUpOutside(): void {
    this.mouseUp();
  }

  characterDown(character: string): void {
    if (character === this.character) this.typed = true;
    this.settle();
  }

  characterUp(character: string): void {
    if (character === this.character) this.typed = false;
    this.settle();
  }

  /** Only a change counts, so an auto-repeat or a second finger is not a second press. */
  settle(): void {
    const held = this.typed || this.pointers > 0;
    if (held === this.held) return;
    this.held = held;
    this.sprite.member = member(withWord(this.sprite.member.name, 2, held ? "held" : "up"));
    this.sink(held && externalParamValue("reducedMotion") !== "true" ? TRAVEL : 0);
    sendSprite(0, held ? "keyPressed" : "keyReleased", this.value);
  }

  sink(depth: number): void {
    for (const part of [this.sprite, sprite(this.spriteNum + 1)]) part.locV += depth - this.sunk;
    this.sunk = depth;
  }
}
