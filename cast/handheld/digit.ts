import { Behavior, member } from "exitframe";

/** One seven-segment digit of a counter. `sendAllSprites("showCount", "round", 12)` sets every digit of "round". */
export class Digit extends Behavior {
  counter = "";
  /** 1 for the units, 10 for the tens, and so on. */
  place = 1;

  showCount(counter: string, count: number): void {
    if (counter !== this.counter) return;
    const leadingZero = this.place > 1 && count < this.place;
    this.sprite.member = member(`digit ${leadingZero ? "blank" : Math.floor(count / this.place) % 10}`);
    if (this.place === 1) this.sprite.accessibleLabel = `${counter} ${count}`;
  }
}
