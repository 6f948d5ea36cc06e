/** Movies in windows. They are drawn over the stage, whose top left is the screen's. */
import { Guest } from "../../player/guest.ts";
import { notFound } from "../../player/not-found.ts";
import type { Player } from "../../player/player.ts";
import { running } from "../../player/running.ts";
import type { Bounds } from "../../player/sprite/geometry.ts";
import { type LingoSymbol, PRIVATE_STATE, type Rect, symbol, toBoolean, toText } from "../../values/index.ts";
import { movieStem, ownMovie, ownMovies } from "./own-folder.ts";
import { STAGE, Window, windowsOf } from "./stage.ts";

type SizeState = "normal" | "minimized" | "maximized";

class MovieWindow extends Window {
  readonly #stage: Player;
  #guest: Guest | undefined;
  #fileName: string | undefined;
  #isVisible = false;
  #sizeState: SizeState = "normal";

  constructor(stage: Player, name: string) {
    super(stage, name);
    this.#stage = stage;
  }

  /** @internal */
  override get [PRIVATE_STATE](): unknown[] {
    return [this.#guest, this.#fileName, this.#isVisible, this.#sizeState, this.#stage];
  }
  override set [PRIVATE_STATE](state: [Guest | undefined, string | undefined, boolean, SizeState]) {
    [this.#guest, this.#fileName, this.#isVisible, this.#sizeState] = state;
  }

  /** Its movie is loaded when it is first needed. */
  override get moviePlayer(): Player {
    if (!this.#guest) {
      const movie = ownMovie(this.fileName);
      if (!movie)
        throw notFound(
          "movie",
          movieStem(this.fileName),
          ownMovies().map(([name]) => name),
        );
      this.#guest = Object.assign(new Guest(this.#stage, movie), { isWindow: true });
    }
    return this.#guest;
  }

  override get loadedPlayer(): Player | undefined {
    return this.#guest;
  }

  override get fileName(): string {
    return this.#fileName ?? this.name;
  }
  override set fileName(file: string) {
    this.#guest?.leave();
    [this.#fileName, this.#guest] = [toText(file), undefined];
    this.#place();
  }

  override get visible(): boolean {
    return this.#isVisible;
  }
  override set visible(visible: boolean) {
    if (toBoolean(visible) === this.#isVisible) return;
    this.#isVisible = toBoolean(visible);
    this.#place();
    this.#send(this.#isVisible ? "openWindow" : "closeWindow");
  }

  override get rect(): Rect {
    return super.rect;
  }
  override set rect(area: Rect) {
    super.rect = area;
    this.#place();
  }

  override open(): void {
    this.visible = true;
    this.moveToFront();
  }

  override close(): void {
    this.visible = false;
  }

  override forget(): void {
    this.close();
    this.#guest?.leave();
    this.#guest = undefined;
    windowsOf(this.#stage).byName.delete(this.name.toLowerCase());
  }

  override moveToFront(): void {
    this.#restack((others, own) => [...others, own]);
  }

  override moveToBack(): void {
    this.#restack((others, own) => [own, ...others]);
  }

  override get sizeState(): LingoSymbol {
    return symbol(this.#sizeState);
  }

  override maximize(): void {
    this.#sizeState = "maximized";
    this.#place();
  }

  override minimize(): void {
    this.#sizeState = "minimized";
    this.#place();
  }

  override restore(): void {
    this.#sizeState = "normal";
    this.#place();
  }

  #restack(order: (others: Guest[], own: Guest) => Guest[]): void {
    const [stage, own] = [this.#stage, this.#guest];
    if (!own) return;
    stage.guests = order(
      stage.guests.filter((guest) => guest !== own),
      own,
    );
    stage.revision++;
  }

  #place(): void {
    const guest = this.#isVisible ? (this.moviePlayer as Guest) : this.#guest;
    const { stage } = this.#stage.movie.data;
    const area = (): Bounds =>
      this.#sizeState === "maximized" ? [0, 0, stage.width, stage.height] : fitted(this.rect, stage);
    if (guest) guest.area = this.#isVisible && this.#sizeState !== "minimized" ? area() : undefined;
    this.#stage.revision++;
  }

  /** It is handled when that movie next waits, which for a new one is after its startMovie. */
  #send(event: string): void {
    const guest = this.#guest;
    if (!guest) return;
    guest.inputQueue.enqueue(guest.messages.toMovie(guest.messages.event(event)));
    guest.scheduler.wake();
  }
}

/** A page has no room beside the stage, so a window that would reach past it is shrunk or moved to fit. */
function fitted(area: Rect, stage: { width: number; height: number }): Bounds {
  const scale = Math.min(1, stage.width / area.width, stage.height / area.height);
  const [width, height] = [Math.max(1, area.width * scale), Math.max(1, area.height * scale)];
  const left = Math.max(0, Math.min(area.left, stage.width - width));
  const top = Math.max(0, Math.min(area.top, stage.height - height));
  return [left, top, left + width, top + height];
}

/**
 * A window, by name. It plays the movie of that name, or the one that is its `fileName`.
 * @term window
 */
export function movieWindow(name: string): Window {
  const stage = running().host ?? running();
  const { byName, stageWindow } = windowsOf(stage);
  const key = toText(name).toLowerCase();
  if (key === STAGE) return stageWindow;
  if (!byName.has(key)) byName.set(key, new MovieWindow(stage, toText(name)));
  return byName.get(key) as Window;
}

/** Whether a script has named this window, and not forgotten it. */
export function windowPresent(name: string): boolean {
  return windowsOf(running()).byName.has(toText(name).toLowerCase());
}
