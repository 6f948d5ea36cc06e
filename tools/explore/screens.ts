/** Pictures of the stage, one for each screen that looks unlike the others. */
import type { Raster } from "../../runtime/movie/raster.ts";
import type { Player } from "../../runtime/player/player.ts";
import { isOffStage } from "../../runtime/player/sprite/geometry.ts";
import { Renderer } from "../../runtime/render/renderer.ts";
import { nodePlatform } from "../node/screenshot.ts";
import type { Moment } from "./moment.ts";

export interface Screen {
  readonly moment: string;
  readonly scene: string;
  readonly frame: number;
  /** The marker that the playhead is under. */
  readonly marker?: string;
  readonly picture: Raster;
  /** Whether it has a Flash movie or a video, which only a browser can draw. */
  readonly hasMedia: boolean;
  /** The mean red, green and blue of each cell of a grid. */
  readonly cells: Uint8Array;
}

const [COLUMNS, ROWS] = [16, 12];
const WIDEST = 480;
/** A cell differs if a colour does by this much. */
const SHADE = 20;
/** The share of the cells that must differ from each picture of the same scene, and from each of another. */
const [WITHIN_SCENE, ACROSS_SCENES] = [0.25, 0.03];
const [MOST_SCREENS, MOST_IN_SCENE] = [120, 12];
/** Drawing takes at most this share of the time, except for a scene's first picture. */
const TIME_SHARE = 0.1;

export class Screens {
  readonly all: Screen[] = [];
  #renderer: Renderer | undefined;
  #restUntil = 0;

  add(screen: Screen): void {
    if (this.#isDistinct(screen)) this.all.push(screen);
  }

  /** The player's stage, if it is one to keep. */
  take(player: Player, { id, scene }: Moment): Screen | undefined {
    const [began, known] = [performance.now(), this.all.filter((each) => each.scene === scene).length];
    if (this.all.length >= MOST_SCREENS || known >= MOST_IN_SCENE || (known > 0 && began < this.#restUntil))
      return undefined;
    const picture = this.#draw(player);
    this.#restUntil = began + (performance.now() - began) / TIME_SHARE;
    const { score, frame } = player;
    const marker = score.markers.findLast((each) => each.frame <= frame)?.name;
    const hasMedia = player
      .displayList()
      .some(
        (sprite) =>
          /^(flash|video)$/.test(sprite.member?.data.type ?? "") && !isOffStage(sprite, player.movie.data.stage),
      );
    const screen = { moment: id, scene, frame, marker, hasMedia, picture, cells: cellsOf(picture) };
    return this.#isDistinct(screen) ? screen : undefined;
  }

  #draw(player: Player): Raster {
    const { stage, theme = {} } = player.movie.data;
    const scale = Math.min(1, WIDEST / Math.max(stage.width, stage.height));
    const [width, height] = [Math.ceil(stage.width * scale), Math.ceil(stage.height * scale)];
    const surface = nodePlatform.createSurface(width, height);
    this.#renderer ??= new Renderer(nodePlatform);
    this.#renderer.draw(surface, player, theme);
    return { width, height, data: surface.getImageData(0, 0, width, height).data };
  }

  #isDistinct({ scene, cells }: Screen): boolean {
    return this.all.every(
      (other) => difference(cells, other.cells) >= (other.scene === scene ? WITHIN_SCENE : ACROSS_SCENES),
    );
  }
}

function cellsOf({ width, height, data }: Raster): Uint8Array {
  const sums = new Float64Array(COLUMNS * ROWS * 3);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = 3 * (Math.floor((y * ROWS) / height) * COLUMNS + Math.floor((x * COLUMNS) / width));
      for (let colour = 0; colour < 3; colour++)
        sums[cell + colour] = (sums[cell + colour] as number) + (data[4 * (y * width + x) + colour] as number);
    }
  }
  return Uint8Array.from(sums, (sum) => Math.min(255, (sum * COLUMNS * ROWS) / (width * height)));
}

function difference(one: Uint8Array, other: Uint8Array): number {
  const differs = (at: number): boolean => Math.abs((one[at] as number) - (other[at] as number)) > SHADE;
  let count = 0;
  for (let at = 0; at < one.length; at += 3) if (differs(at) || differs(at + 1) || differs(at + 2)) count++;
  return count / (COLUMNS * ROWS);
}
