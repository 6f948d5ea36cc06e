import { equals, go, int32, MovieScript, member, puppetSound, sprite, the } from "exitframe";
import { game } from "../globals";

/** The state of a game, and the wall. Bricks are sprites 11 to 50. */
export class Main extends MovieScript {
  static startMovie(): void {
    game.gScore = 0;
    game.gLives = 3;
    game.gSpeed = 4;
    Main.buildWall();
  }

  /** Sent by the button. */
  static newGame(): void {
    Main.startMovie();
    go("play");
  }

  static keyDown(): void {
    if (the.key === "\r" && !equals(the.frameLabel, "play")) {
      Main.newGame();
    }
  }

  static buildWall(): void {
    for (let brick = 11; brick <= 50; brick++) {
      sprite(brick).visible = true;
    }
    game.gBricksLeft = 40;
    Main.showStatus();
  }

  /** Breaks the first brick that a sprite touches, and tells whether there was one. */
  static breakBrick(ball: number): boolean {
    for (let brick = 11; brick <= 50; brick++) {
      if (sprite(brick).visible && sprite(ball).intersects(brick)) {
        sprite(brick).visible = false;
        game.gBricksLeft = int32(game.gBricksLeft - 1);
        game.gScore = int32(game.gScore + 10);
        puppetSound("brick sound");
        Main.showStatus();
        return true;
      }
    }
    return false;
  }

  static loseLife(): void {
    game.gLives = int32(game.gLives - 1);
    puppetSound("lost sound");
    Main.showStatus();
  }

  static showStatus(): void {
    member("score").text = `Score: ${game.gScore}`;
    member("lives").text = `Balls: ${game.gLives}`;
  }
}
