/** Plays a movie of ScummVM's director-tests, giving it the UnitTest XObject that those movies call. */
import type { Raster } from "../../runtime/movie/raster.ts";
import { Player } from "../../runtime/player/player.ts";
import { Script } from "../../runtime/script/script.ts";
import { toInteger, toText, type Value } from "../../runtime/values/index.ts";
import { loadMovie } from "../../tools/node/load-movie.ts";
import { stagePixels } from "../../tools/node/screenshot.ts";

export interface TestRun {
  readonly player: Player;
  readonly log: string[];
  readonly screenshots: Map<string, Raster>;
}

const END_OF_TEST = "UTEndTest():";
const LONGEST_TEST_MS = 60_000;
const STEP_MS = 10;

export async function runTestMovie(file: string): Promise<TestRun> {
  const log: string[] = [];
  const screenshots = new Map<string, Raster>();
  let shown: Raster | undefined;

  class UnitTest extends Script {
    mIsRealDirector(): number {
      return 0;
    }

    mMoveMouse(x: Value, y: Value): void {
      player.mouse.receive("move", { x: toInteger(x), y: toInteger(y) });
    }

    mLeftMouseDown(): void {
      player.mouse.receive("down", player.mouse);
    }

    mLeftMouseUp(): void {
      player.mouse.receive("up", player.mouse);
    }

    /** Director's stage shows what was last drawn, not what scripts have changed since. */
    mScreenshot(name: Value): void {
      screenshots.set(toText(name), shown ?? stagePixels(player));
    }
  }

  const player: Player = new Player(await loadMovie(file), {
    xtras: { UnitTest },
    onPut: (line) => log.push(line),
    onDraw: () => {
      shown = stagePixels(player);
    },
  });
  while (!player.finished && player.time < LONGEST_TEST_MS && !hasEnded(log)) player.advance(STEP_MS);
  return { player, log, screenshots };
}

export function hasEnded(log: readonly string[]): boolean {
  return log.some((line) => line.includes(END_OF_TEST));
}
