import type { Raster } from "../../movie/raster.ts";
import type { Player } from "../../player/player.ts";
import { running } from "../../player/running.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import type { Value } from "../../values/index.ts";
import {
  type Color,
  LingoError,
  LingoObject,
  type LingoSymbol,
  PropList,
  Rect,
  rgb,
  symbol,
  toText,
} from "../../values/index.ts";
import { asColor, asRect } from "../coercions.ts";
import { Image } from "../image/image.ts";
import { mixInRemembered } from "../term-classes.ts";

const STAGE = "stage";

/**
 * How Director framed a window. The page frames the stage.
 * @remembered
 */
class WindowDressing {
  /** The stage is always shown. */
  visible = true;
  /** There is no title bar. */
  titleVisible = false;
  /** There is no title bar. */
  titlebarOptions: PropList = new PropList();
  /** There is no frame. */
  appearanceOptions: PropList = new PropList();
  /** There is no frame. */
  type: LingoSymbol = symbol("document");
  /** There is no frame. */
  windowType = -1;
  /** The page sizes the stage. */
  resizable = true;
  /** No other window opens. */
  modal = false;
  /** No other window opens. */
  fileName = "";
}

/** The stage's window, or one that a script named. A movie in a window of its own does not play. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface's terms are mixed in below.
export class Window extends LingoObject {
  readonly #player: Player;
  readonly #name: string;
  #image: Image | undefined;
  #title: string | undefined;
  #rect: Rect | undefined;
  #drawRect: Rect | undefined;

  /** @internal */
  constructor(player: Player, name = STAGE) {
    super();
    this.#name = name;
    this.#player = player;
  }

  /** @internal */
  get ilk(): string {
    return "window";
  }

  /** @internal */
  override toString(): string {
    return this.#name === STAGE ? "(the stage)" : `(window "${this.#name}")`;
  }

  /** "stage", or the name that a script gave it. */
  get name(): string {
    return this.#name;
  }

  /** The movie's title, until a script sets another. The page does not show it. */
  get title(): string {
    return this.#title ?? this.#player.movie.data.title ?? "";
  }
  set title(title: string) {
    this.#title = toText(title);
  }

  /**
   * Where it is on the screen. The page places the stage, and keeps its shape.
   * @remembered
   * @matters
   */
  get rect(): Rect {
    return this.#rect?.duplicate() ?? this.sourceRect;
  }
  set rect(area: Rect) {
    this.#rect = asRect(area).duplicate();
  }

  /** The size that the movie was made at, as a rect at (0, 0). */
  get sourceRect(): Rect {
    const { width, height } = this.#player.movie.data.stage;
    return new Rect(0, 0, width, height);
  }

  /**
   * The part of the window that the movie is scaled to. The page does any scaling.
   * @remembered
   * @matters
   */
  get drawRect(): Rect {
    return this.#drawRect?.duplicate() ?? this.sourceRect;
  }
  set drawRect(area: Rect) {
    this.#drawRect = asRect(area).duplicate();
  }

  /** Only warns, unless it is the stage, which is open. */
  open(): void {
    if (this.#name !== STAGE) this.#player.warn(`Window "${this.#name}" stays shut: movies in windows do not play.`);
  }

  /** Has nothing to do: no other window opens, and the stage cannot be shut. */
  close(): void {}

  /** Has nothing to do: no other window opens. */
  forget(): void {}

  /** Has nothing to do: the stage is the only window. */
  moveToFront(): void {}

  /** Has nothing to do: the stage is the only window. */
  moveToBack(): void {}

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

export interface Window extends WindowDressing {}

class Windows {
  readonly byName = new Map<string, Window>();
  readonly dressings = new Map<Window, Map<string, Value>>();
}

mixInRemembered(Window, WindowDressing, (window) => {
  const { dressings } = running().part(Windows);
  if (!dressings.has(window)) dressings.set(window, new Map());
  return dressings.get(window) as Map<string, Value>;
});

/**
 * A window, by name. Only the stage ever opens.
 * @term window
 * @pure
 */
export function movieWindow(name: string): Window {
  const player = running();
  const { byName } = player.part(Windows);
  const key = toText(name).toLowerCase();
  if (!byName.has(key)) byName.set(key, new Window(player, key === STAGE ? STAGE : toText(name)));
  return byName.get(key) as Window;
}

/** False: there are no movies in windows. */
export function windowPresent(_name: string): boolean {
  return false;
}

/** @internal */
export function stageWindow(): Window {
  return movieWindow(STAGE);
}

/** @internal */
export function paintSprites(player: Player, sprites: Channel[], width: number, height: number, color: string): Raster {
  const { movie } = player;
  if (!movie.paint)
    throw new LingoError("Only a movie that loadMovie loaded can make a picture of its stage or its text.");
  return movie.paint(player, sprites, width, height, color);
}
