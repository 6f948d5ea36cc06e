import { Behavior } from "exitframe";
import { goOut, LAMPS, lightUp } from "./case.ts";

/** All four lamps, for as long as its span lasts. */
export class Flash extends Behavior {
  beginSprite(): void {
    for (const lamp of LAMPS) lightUp(lamp);
  }

  endSprite(): void {
    for (const lamp of LAMPS) goOut(lamp);
  }
}
