import {
  Behavior,
  either,
  equals,
  externalParamValue,
  go,
  keyPressed,
  member,
  puppetSound,
  random,
  rollover,
  sprite,
  the,
  updateStage,
  type Waiting,
} from "exitframe";
import { game } from "../globals";
import { Main } from "./main";

/** The ball. The paddle is sprite 1. */
export class Ball extends Behavior {
  pX = 0;
  pY = 0;
  pStepX = 0;
  pStepY = 0;
  pInPlay = false;

  beginSprite(): void {
    this.pInPlay = false;
    this.pX = 0;
    this.pY = 0;
    this.pStepX = 0;
    this.pStepY = 0;
  }

  *exitFrame(): Waiting {
    if (!this.pInPlay) {
      yield* this.serve();
    }
    if (!this.pInPlay) {
      return;
    }
    this.fly();
    if (game.gBricksLeft === 0) {
      game.gSpeed += 0.75;
      puppetSound("won sound");
      Main.buildWall();
      this.pInPlay = false;
    } else if (this.pY > 370) {
      Main.loseLife();
      this.pInPlay = false;
      if (game.gLives === 0) {
        go("over");
      }
    }
  }

  /** The movie waits in this loop. Each updateStage sends prepareFrame, which moves the paddle. */
  *serve(): Waiting {
    this.showHint();
    // A finger that was steering, or the key that began the game, must be let go first.
    let wasPressed = true;
    while (true) {
      this.pX = sprite(1).locH;
      this.pY = 322;
      this.place();
      yield updateStage();
      // No message is sent while it waits, so it gives way to the sound switch.
      if (keyPressed("m") || (the.mouseDown && rollover(8))) {
        return;
      }
      const isPressed = keyPressed(" ") || keyPressed("\r") || the.mouseDown;
      if (isPressed && !wasPressed) {
        break;
      }
      wasPressed = isPressed;
    }
    member("hint").text = "";
    this.aim((random(41) - 21) / 40);
    this.pInPlay = true;
  }

  showHint(): void {
    let hint = "Click, or press Space, to serve";
    if ((externalParamValue("touch") ?? "").toLowerCase() === "true") {
      hint = "Tap to serve, and slide to steer";
    }
    if (!equals(member("hint").text, hint)) {
      member("hint").text = hint;
    }
  }

  /** It moves one way at a time, to know which way to bounce. */
  fly(): void {
    this.pX += this.pStepX;
    this.place();
    if (either(this.pX < 6 || this.pX > 474, Main.breakBrick(this.spriteNum))) {
      this.pStepX = -this.pStepX;
      this.pX += this.pStepX;
    }

    this.pY += this.pStepY;
    this.place();
    if (either(this.pY < 46, Main.breakBrick(this.spriteNum))) {
      this.pStepY = -this.pStepY;
      this.pY += this.pStepY;
    } else if (this.pStepY > 0 && this.sprite.intersects(1)) {
      this.aim((this.pX - sprite(1).locH) / 42);
      puppetSound("paddle sound");
    }
    this.place();
  }

  /** The angle is in radians from straight up. */
  aim(angle: number): void {
    this.pStepX = game.gSpeed * Math.sin(angle);
    this.pStepY = -game.gSpeed * Math.cos(angle);
  }

  place(): void {
    this.sprite.locH = this.pX;
    this.sprite.locV = this.pY;
  }
}
