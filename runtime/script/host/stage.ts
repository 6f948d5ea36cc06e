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
  PRIVATE_STATE,
  PropList,
  Rect,
  rgb,
  symbol,
  toBoolean,
  toText,
} from "../../values/index.ts";
import { asColor, asRect } from "../coercions.ts";
import { Image } from "../image/image.ts";
import { mixInRemembered } from "../term-classes.ts";

export const STAGE = "stage";

/**
 * How Director framed a window. Here, none has a frame.
 * @remembered
 */
class WindowDressing {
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
  /**
   * A click beside a window reaches the stage.
   * @matters
   */
  modal = false;
}

/** The stage's window, or one that plays another movie over the stage. */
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
  get [PRIVATE_STATE](): unknown[] {
    return [this.#image, this.#title, this.#rect, this.#drawRect, this.#player];
  }
  set [PRIVATE_STATE](state: [Image?, string?, Rect?, Rect?]) {
    [this.#image, this.#title, this.#rect, this.#drawRect] = state;
  }

  /** @internal The player of its movie. */
  get moviePlayer(): Player {
    return this.#player;
  }

  /** @internal The same, unless its movie has yet to be loaded. */
  get loadedPlayer(): Player | undefined {
    return this.#player;
  }

  /** The movie that it plays. The stage's cannot be set: use `go`. */
  get fileName(): string {
    return this.#player.movie.data.movieName ?? "";
  }
  set fileName(_file: string) {
    this.#player.warn("The stage's fileName cannot be set: use go to movie.");
  }

  /** Whether it is shown. The stage always is. */
  get visible(): boolean {
    return true;
  }
  set visible(visible: boolean) {
    if (!toBoolean(visible)) this.#player.warn("The stage cannot be hidden.");
  }

  /** @notLingo */
  get ilk(): string {
    return "window";
  }

  /** @notLingo */
  override toString(): string {
    return this.#name === STAGE ? "(the stage)" : `(window "${this.#name}")`;
  }

  /** "stage", or the name that a script gave it. */
  get name(): string {
    return this.#name;
  }

  /** The movie's title, until a script sets another. The page does not show it. */
  get title(): string {
    return this.#title ?? this.loadedPlayer?.movie.data.title ?? "";
  }
  set title(title: string) {
    this.#title = toText(title);
  }

  /** Where it is, from the stage's top left. Its movie is scaled to that. The stage itself stays as it is. */
  get rect(): Rect {
    return this.#rect?.duplicate() ?? this.sourceRect;
  }
  set rect(area: Rect) {
    this.#rect = asRect(area).duplicate();
  }

  /** The size that the movie was made at, as a rect at (0, 0). */
  get sourceRect(): Rect {
    const { width, height } = this.moviePlayer.movie.data.stage;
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

  /** Shows it, in front of the others. */
  open(): void {}

  /** Hides it. Its movie goes on. */
  close(): void {}

  /** Closes it, and stops its movie. */
  forget(): void {}

  /** Puts it in front of the other windows. The stage is always behind them. */
  moveToFront(): void {}

  /** Puts it behind the other windows. */
  moveToBack(): void {}

  /** `#normal`, `#minimized` or `#maximized`. The stage is always `#normal`. */
  get sizeState(): LingoSymbol {
    return symbol("normal");
  }

  /** Makes it as large as the stage. */
  maximize(): void {}

  /** Puts it out of sight until `restore`. */
  minimize(): void {}

  /** Undoes `maximize` or `minimize`. */
  restore(): void {}

  /** The colour behind the sprites. */
  get bgColor(): Color {
    const { stageColor } = this.moviePlayer;
    return rgb(stageColor === "transparent" ? "#ffffff" : stageColor);
  }
  set bgColor(color: Color) {
    this.moviePlayer.stageColor = asColor(color).hexString();
    this.moviePlayer.effects.marks = [];
    this.moviePlayer.revision++;
  }

  /** What the stage shows. What a script draws on it stays until a sprite next changes. */
  get image(): Image {
    const player = this.moviePlayer;
    const { effects } = player;
    const paint = (): Raster => {
      const { width, height } = player.movie.data.stage;
      [effects.paintedAt, effects.paintedVisit] = [player.revision, player.playhead.visit];
      return paintSprites(player, player.displayList(), width, height, player.stageColor);
    };
    const owner = {
      refresh: (): Raster | undefined => (effects.isPainted ? undefined : paint()),
      changed: (raster: Raster): void => {
        effects.paintedAt = ++player.revision;
        effects.drawing = { raster, revision: player.revision };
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
  readonly stageWindow: Window;
  /** The others, by their names in lower case. */
  readonly byName = new Map<string, Window>();
  readonly dressings = new Map<Window, Map<string, Value>>();

  constructor(stage: Player) {
    this.stageWindow = new Window(stage);
  }
}

/** The stage's movie and its guests have them in common. */
export function windowsOf(player: Player): Windows {
  return (player.host ?? player).part(Windows);
}

mixInRemembered(Window, WindowDressing, (window) => {
  const { dressings } = windowsOf(running());
  if (!dressings.has(window)) dressings.set(window, new Map());
  return dressings.get(window) as Map<string, Value>;
});

export function stageWindow(): Window {
  return windowsOf(running()).stageWindow;
}

/** The window that a movie plays in. */
export function windowOf(player: Player | undefined): Window {
  const { byName, stageWindow } = windowsOf(running());
  return [...byName.values()].find(({ loadedPlayer }) => loadedPlayer && loadedPlayer === player) ?? stageWindow;
}

export function paintSprites(player: Player, sprites: Channel[], width: number, height: number, color: string): Raster {
  const { movie } = player;
  if (!movie.paint)
    throw new LingoError("Only a movie that loadMovie loaded can make a picture of its stage or its text.");
  return movie.paint(player, sprites, width, height, color);
}
