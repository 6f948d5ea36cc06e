import { Behavior, the } from "exitframe";

/** Moves its sprite, and turns it back at the edges of the stage. */
export class Bounce extends Behavior {
  /** Pixels a frame. The score gives each sprite its own. */
  speed = 1;
  across = 1;
  down = 1;

  exitFrame(): void {
    const ball = this.sprite;
    if (ball.left <= 0) this.across = 1;
    if (ball.right >= the.stageRight) this.across = -1;
    if (ball.top <= 0) this.down = 1;
    if (ball.bottom >= the.stageBottom) this.down = -1;
    ball.locH += this.across * this.speed;
    ball.locV += this.down * this.speed;
  }

  speedUp(): void {
    this.speed += 1;
  }
}
