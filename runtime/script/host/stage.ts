import type { Raster } from "../../movie/raster.ts";
import type { Player } from "../../player/player.ts";
import { running } from "../../player/running.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { type Color, LingoError, LingoObject, type LingoSymbol, Rect, rgb, symbol } from "../../values/index.ts";
import { asColor } from "../coercions.ts";
import { Image } from "../image/image.ts";

/** The stage's window. A movie in a window of its own is not supported. */
export class Window extends LingoObject {
  readonly #player: Player;
  #image: Image | undefined;

  /** @internal */
  constructor(player: Player) {
    super();
    this.#player = player;
  }

  /** @internal */
  get ilk(): string {
    return "window";
  }

  /** @internal */
  override toString(): string {
    return "(the stage)";
  }

  /** "stage". */
  get name(): string {
    return "stage";
  }

  /** The movie's title. */
  get title(): string {
    return this.#player.movie.data.title ?? "";
  }

  /** Where it is on the screen, which is always at (0, 0). */
  get rect(): Rect {
    const { width, height } = this.#player.movie.data.stage;
    return new Rect(0, 0, width, height);
  }

  /** The same as `rect`. */
  get sourceRect(): Rect {
    return this.rect;
  }

  /** The same as `rect`: the page does any scaling. */
  get drawRect(): Rect {
    return this.rect;
  }

  /** `#normal`: it cannot be minimized or maximized. */
  get sizeState(): LingoSymbol {
    return symbol("normal");
  }

  /** The colour behind the sprites. */
  get bgColor(): Color {
    const { stageColor } = this.#player;
    return rgb(stageColor === "transparent" ? "#ffffff" : stageColor);
  }
  set bgColor(color: Color) {
    this.#player.stageColor = asColor(color).hexString();
    this.#player.effects.marks = [];
    this.#player.revision++;
  }

  /** What the stage shows. What a script draws on it stays until a sprite next changes. */
  get image(): Image {
    const player = this.#player;
    let shown = player.revision;
    const paint = (): Raster => {
      const { width, height } = player.movie.data.stage;
      shown = player.revision;
      return paintSprites(player, player.displayList(), width, height, player.stageColor);
    };
    const owner = {
      refresh: (): Raster | undefined => (shown === player.revision ? undefined : paint()),
      changed: (raster: Raster): void => {
        shown = ++player.revision;
        player.effects.drawing = { raster, revision: shown };
      },
    };
    this.#image ??= new Image(paint(), 32, { owner, shared: false });
    return this.#image;
  }

  /** A copy of `image`. */
  get picture(): Image {
    return this.image.duplicate();
  }
}

/** @internal */
export function stageWindow(): Window {
  return running().part(Window);
}

/** @internal */
export function paintSprites(player: Player, sprites: Channel[], width: number, height: number, color: string): Raster {
  const { movie } = player;
  if (!movie.paint)
    throw new LingoError("Only a movie that loadMovie loaded can make a picture of its stage or its text.");
  return movie.paint(player, sprites, width, height, color);
}
