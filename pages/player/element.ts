import type { MountOptions, Stage } from "exitframe/web";
import { Controls } from "./controls/controls.ts";
import { Cover, stillOf, type Wait } from "./cover.ts";
import { make, paramsOf } from "./dom.ts";
import type { Opener, Screen } from "./opening.ts";
import styles from "./player.css?inline";
import { Showing } from "./showing.ts";

export const TAG = "exitframe-player";
const LONGEST_STEP_MS = 100;

interface Failure {
  readonly error: unknown;
  readonly retry: () => void;
}

/** `<exitframe-player>`: a stage, with all that a visitor needs around it. */
export class PlayerElement extends HTMLElement {
  static readonly observedAttributes = ["width", "height"];
  /** Shows the errors that a movie goes on after. */
  isOwner = false;
  /** The stage is in the page itself, where the page's own styles and scripts can reach it. */
  readonly #holder = make("div", { slot: "stage" });
  readonly #frame = make("div", { className: "frame" });
  readonly #cover = new Cover();
  readonly #sizes = new CSSStyleSheet();
  readonly #controls = new Controls(this, this.#frame);
  #opener: Opener | undefined;
  #opening: AbortController | undefined;
  #showing: Showing | undefined;
  #wait: Wait | undefined;
  /** What the loading screen last counted, so that its bar goes on from there if Flash is needed. */
  #loaded: NonNullable<Wait["parts"]> = [];
  #failure: Failure | undefined;
  #stageSize = { width: 640, height: 480 };
  #paused = false;
  /** The stage's own, while its clock is held. */
  #speed: number | undefined;
  #request = 0;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    const root = Object.assign(this.attachShadow({ mode: "open" }), { adoptedStyleSheets: [sheet, this.#sizes] });
    const view = make("div", { className: "view" }, make("slot", { name: "stage" }));
    view.append(this.#controls.gamepads.pointer, this.#cover.node);
    root.appendChild(this.#frame).append(view, this.#controls.dock);
  }

  /** There is none until the movie has loaded. */
  get stage(): Stage | undefined {
    return this.#showing?.stage;
  }

  get paused(): boolean {
    return this.#paused;
  }
  set paused(paused: boolean) {
    if (paused) this.#controls.releaseKeys();
    this.#paused = paused;
    this.#follow(0);
  }

  get muted(): boolean {
    return Boolean(this.#controls.settings.muted);
  }
  set muted(muted: boolean) {
    this.#controls.choose({ muted });
  }

  /** The starts of the addresses that the movie may reach. */
  protected get allowed(): string[] {
    return this.getAttribute("allow")?.match(/\S+/g) ?? [];
  }

  restart(): void {
    this.stage?.restart();
    this.paused = false;
    this.stage?.focus();
  }

  /** Plays what `opener` gives, in place of any movie that it has. */
  open(opener: Opener | undefined): void {
    this.#close();
    this.#opener = opener;
    if (opener && this.isConnected) void this.#start(opener);
  }

  connectedCallback(): void {
    this.#fit();
    let last = performance.now();
    const tick = (now: number): void => {
      this.#request = requestAnimationFrame(tick);
      this.#follow(Math.max(1, Math.min(now - last, LONGEST_STEP_MS)));
      last = now;
    };
    this.#request = requestAnimationFrame(tick);
    if (!this.#opening) this.open(this.#opener);
  }

  disconnectedCallback(): void {
    cancelAnimationFrame(this.#request);
    // One that is only being moved plays on.
    queueMicrotask(() => this.isConnected || this.#close());
  }

  attributeChangedCallback(_name: string): void {
    this.#fit();
  }

  async #start(opener: Opener): Promise<void> {
    this.#opening = new AbortController();
    const screen = this.#screenFor(this.#opening.signal);
    screen.wait({});
    try {
      const opened = await opener(screen);
      if (screen.signal.aborted) return;
      screen.size(opened.movie.data.stage);
      this.appendChild(this.#holder).replaceChildren();
      this.#showing = new Showing(this.#holder, opened, this.#options(), this.isOwner);
      this.#loaded = this.#wait?.parts ?? [];
      screen.wait(undefined);
      this.dispatchEvent(new Event("load"));
    } catch (error) {
      // A browser remembers a script that failed to load, until the page itself is loaded again.
      screen.fail(error, () => (error instanceof TypeError ? location.reload() : this.open(opener)));
    }
  }

  #screenFor(signal: AbortSignal): Screen {
    const whileOpen =
      <A extends unknown[]>(action: (...args: A) => unknown) =>
      (...args: A): void => {
        if (signal.aborted) return;
        action(...args);
        this.#follow(0);
      };
    return {
      signal,
      wait: whileOpen((wait) => {
        [this.#wait, this.#failure] = [wait, undefined];
      }),
      fail: whileOpen((error, retry) => {
        this.#failure = { error, retry };
        this.dispatchEvent(new ErrorEvent("error", { error, message: (error as Error).message }));
      }),
      size: whileOpen((stage) => {
        this.#stageSize = stage;
        this.#fit();
      }),
      still: whileOpen((picture) => this.appendChild(this.#holder).replaceChildren(stillOf(picture))),
    };
  }

  #options(): MountOptions {
    return {
      params: Object.fromEntries(paramsOf(this)),
      allow: this.allowed,
      keys: this.getAttribute("keys") === "page" ? "page" : "focus",
      label: this.getAttribute("label") ?? undefined,
      onExternalEvent: (detail) => this.dispatchEvent(new CustomEvent("externalevent", { detail })),
    };
  }

  #close(): void {
    this.#opening?.abort();
    this.#controls.menu?.close();
    this.stage?.destroy();
    this.#holder.replaceChildren();
    this.#opening = this.#showing = this.#wait = this.#failure = this.#speed = undefined;
    this.#paused = false;
    this.#frame.classList.remove("paused");
  }

  #fit(): void {
    const { width, height } = this.#stageSize;
    const length = (name: string): string | undefined =>
      /^\s*(\d+(?:\.\d+)?)(%?)/
        .exec(this.getAttribute(name) ?? "")
        ?.slice(1)
        .join("")
        .replace(/\d$/, "$&px");
    const sizes = `width:${length("width") ?? `${width}px`};height:${length("height") ?? "auto"}`;
    this.#sizes.replaceSync(`:host{${sizes};--stage:${width}/${height}}`);
  }

  /** Makes the stage, the cover and the controls match its state. */
  #follow(elapsed: number): void {
    const [showing, controls] = [this.#showing, this.#controls];
    const awaited = showing?.awaited;
    if (showing) this.#hold(showing.stage, awaited !== undefined);
    this.#showCover(showing, awaited);
    const isInside = /^(inside|none)$/.test(this.getAttribute("controls") ?? "") || controls.isFullScreen;
    this.#frame.classList.toggle("inside", isInside);
    const isAlone = this.getAttribute("keys") === "page" || document.querySelectorAll(TAG).length === 1;
    controls.useKeys(showing?.keys);
    controls.follow(elapsed, isAlone || this.matches(":focus-within"));
  }

  /** A stage whose clock is merely held still hears of the keys that are let go. */
  #hold(stage: Stage, isWaiting: boolean): void {
    const isPaused = this.#paused || Boolean(this.#controls.menu ?? this.#wait ?? this.#failure);
    if (isPaused !== this.#frame.classList.contains("paused")) stage.paused = isPaused;
    this.#frame.classList.toggle("paused", isPaused);
    if (isWaiting && this.#speed === undefined) [this.#speed, stage.speed] = [stage.speed, 0];
    else if (!isWaiting && this.#speed !== undefined) [stage.speed, this.#speed] = [this.#speed, undefined];
  }

  #showCover(showing: Showing | undefined, awaited: Showing["awaited"]): void {
    const [cover, failure] = [this.#cover, this.#failure];
    if (failure) {
      cover.card(failure, () => ({
        heading: showing ? "The movie cannot go on" : "The movie cannot start",
        lines: [(failure.error as Error).message],
        actions: { "Try again": failure.retry },
        isFailure: true,
      }));
    } else if (this.#wait) {
      cover.wait(this.#wait);
    } else if (showing && awaited?.failure) {
      const { engine, failure: error } = awaited;
      cover.card(error, () => ({
        heading: "A part of this movie is in Flash",
        lines: [error.message],
        actions: { "Try again": () => this.open(this.#opener), "Go on without it": () => showing.goWithout(engine) },
        isFailure: true,
      }));
    } else if (awaited) {
      cover.wait({ parts: [...new Set([...this.#loaded, awaited.engine.download])] });
    } else if (showing?.hasEnded) {
      cover.card(showing.stage.player, () => ({ ...showing.ending, actions: { "Play again": () => this.restart() } }));
    } else if (showing && this.#paused) {
      const resume = (): void => Object.assign(this, { paused: false }).stage?.focus();
      cover.card("paused", () => ({ heading: "Paused", actions: { Continue: resume } }));
    } else cover.hide();
  }
}
