import { go, MovieScript } from "exitframe";

export class Main extends MovieScript {
  /** Sent by the button. */
  static playAgain(): void {
    go("play");
  }
}
