import type { Theme } from "../movie/data.ts";
import type { Movie } from "../movie/movie.ts";
import type { Input } from "../player/input/input.ts";
import { Player, type PlayerOptions } from "../player/player.ts";
import type { ScriptError } from "../player/scripts/script-error.ts";
import { cursorOf } from "./cursors.ts";
import { errorPanel } from "./error-panel.ts";
import { listenToKeys } from "./keys.ts";
import { Mirror } from "./mirror.ts";
import { Notice } from "./notice.ts";
import { pageHost } from "./page-host.ts";
import { element } from "./platform.ts";
import { listenToPointer } from "./pointer.ts";
import { FAREWELL_MS, leave } from "./saves/leaving.ts";
import { saveNames } from "./saves/names.ts";
import { Saves } from "./saves/saves.ts";
import { Speaker } from "./speaker.ts";
import { StageCanvas } from "./stage-canvas.ts";
import { resolveTheme, type ThemeChoice } from "./theme.ts";

export interface MountOptions extends PlayerOptions {
  /** What a screen reader calls the stage. By default, the movie's title. */
  readonly label?: string;
  /** What its saves are kept under. By default, the movie's `id`, or else its title and the page's folder. */
  readonly storageName?: string;
  /** @internal Tells a movie with no `id` from any other, on a page that is just this movie. */
  readonly place?: string;
  /** "page" also gives the movie the keys while nothing has the focus. For a page that is just this movie. */
  readonly keys?: "focus" | "page";
  /** Replaces tokens of the movie's theme. CSS custom properties named `--exitframe-TOKEN` replace these in turn. */
  readonly theme?: ThemeChoice;
  readonly themePrefix?: string;
  /** The movie may fetch from, post to and open addresses that start with one of these. By default, none. */
  readonly allow?: readonly string[];
  /** @internal Has the last word on the options of each player that the stage makes. */
  readonly adapt?: (options: PlayerOptions) => PlayerOptions;
  /** @internal Says whether the host has taken what stopped the movie, so that no panel is shown. */
  readonly takesStop?: (error: unknown) => boolean;
}

/** After a longer gap than this, the movie goes on from where it was instead of catching up. */
const LONGEST_STEP_MS = 100;
/** The mirror and the theme need not keep up with animation. */
const SLOW_UPDATE_MS = 100;

/** A movie playing in a page. */
export class Stage {
  /** Holds the clock and the sound. Input is ignored meanwhile. */
  paused = false;
  /** 1 is real time. */
  speed = 1;
  theme: ThemeChoice;
  /** @internal */
  saves: Saves | undefined;

  private current: Player;
  private readonly root = element(
    "div",
    "position:relative;width:100%;max-height:100%;outline:0;-webkit-tap-highlight-color:transparent",
    { role: "group", tabindex: "0" },
  );
  private readonly box = element(
    "div",
    "position:absolute;inset:0;margin:auto;overflow:clip;touch-action:pan-x pan-y;user-select:none;-webkit-user-select:none",
  );
  /** An outline of the root's own would lie under the canvas. */
  private readonly focusRing = element(
    "div",
    "position:absolute;inset:3px;border-radius:16px;border:2px solid #fff;box-shadow:0 0 0 2px #000;pointer-events:none;visibility:hidden",
  );
  private readonly canvas = new StageCanvas(this.root, this.box);
  private readonly speaker = new Speaker((text) => this.notice.add(text));
  private readonly notice = new Notice(this.root);
  private readonly mirror: Mirror;
  private readonly listeners = new AbortController();
  private readonly resizes = new ResizeObserver(() => this.fit());
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** The last player that it made itself, and what that waits for before it starts. */
  private own: Player | undefined;
  private waiting: Promise<void> | undefined;
  private panel: HTMLElement | undefined;
  private tokens: Theme = {};
  private request = 0;
  private lastTick: number | undefined;
  private lastSlowUpdate = Number.NEGATIVE_INFINITY;
  /** The state that the mirror last followed. */
  private mirrored: unknown[] = [];

  constructor(
    container: Element | ShadowRoot,
    movie: Movie,
    private readonly options: MountOptions,
  ) {
    const { root, box } = this;
    const { signal } = this.listeners;
    const send = (input: Input): void => this.send(input);
    this.current = this.createPlayer(movie);
    this.theme = options.theme ?? {};
    this.label = options.label ?? movie.data.title ?? "Movie";
    root.append(box);
    container.append(root);
    this.mirror = new Mirror(root, box, send, signal);
    box.append(this.focusRing);
    listenToPointer(box, this, send, signal);
    listenToKeys(root, options.keys === "page", () => this.current.keyboard.focus, send, signal);
    box.addEventListener("mousedown", (event) => this.takeFocus(event), { signal });
    document.addEventListener("visibilitychange", () => this.noteVisibility(), { signal });
    for (let tries = 0; tries < 2; tries++) addEventListener("pagehide", (event) => this.leavePage(event), { signal });
    this.reducedMotion.addEventListener("change", ({ matches }) => this.setParam("reducedMotion", `${matches}`), {
      signal,
    });
    // The focus ring is for someone who came by Tab, not for every key of a game.
    root.onkeyup = root.onblur = (event: Event): void => {
      // Shift is let go last, on the way back.
      const { key } = event as KeyboardEvent;
      if (key !== "Shift") this.focusRing.style.visibility = event.target === root && key === "Tab" ? "" : "hidden";
    };
    this.resizes.observe(root);
    this.fit();
    this.request = requestAnimationFrame(this.tick);
  }

  /** Setting it shows another player instead, as rewinding does. */
  get player(): Player {
    return this.current;
  }
  set player(player: Player) {
    this.current = player;
    this.panel?.remove();
    this.panel = undefined;
    this.notice.reset();
    this.fit();
  }

  get label(): string {
    return this.root.ariaLabel ?? "";
  }
  set label(label: string) {
    this.root.ariaLabel = label;
  }

  /** From 0 to 1. */
  get volume(): number {
    return this.speaker.volume;
  }
  set volume(volume: number) {
    this.speaker.volume = Math.max(0, Math.min(volume, 1));
  }

  /** How bitmaps are enlarged. "auto" smooths them up to twice their size, and keeps them sharp from there. */
  get scaling(): "auto" | "sharp" | "smooth" {
    return this.canvas.scaling;
  }
  set scaling(scaling: Stage["scaling"]) {
    this.canvas.scaling = scaling;
  }

  /** @internal */
  get scale(): number {
    return this.canvas.scale;
  }

  get muted(): boolean {
    return this.speaker.muted;
  }
  set muted(muted: boolean) {
    this.speaker.muted = muted;
  }

  focus(): void {
    this.root.focus({ preventScroll: true });
    // A host's own Play button is as good a press as one on the stage.
    if (navigator.userActivation?.isActive) this.speaker.unlock(this.current);
  }

  /** Changes a value that the movie reads with `externalParamValue`. */
  setParam(name: string, value: string): void {
    this.attempt(() => this.current.input({ kind: "param", name, value }));
  }

  /** Plays the movie, or another one, from its start. */
  restart(movie = this.current.firstMovie): void {
    this.stop();
    this.player = this.createPlayer(movie);
  }

  /** @internal Lets the movie save for the last time. */
  stop(): void {
    if (this.current === this.own) this.attempt(() => this.current.stop(FAREWELL_MS));
  }

  /** Stops the movie, and takes away everything that `mount` added. */
  readonly destroy = (): void => {
    cancelAnimationFrame(this.request);
    this.listeners.abort();
    this.resizes.disconnect();
    this.attempt(() => this.current.stop(FAREWELL_MS));
    this.saves?.close();
    this.speaker.destroy();
    this.root.remove();
  };

  private createPlayer(movie: Movie): Player {
    const { storageName, place, adapt = (given) => given, ...options } = this.options;
    const names = storageName === undefined ? saveNames(movie.data, place) : ([storageName] as const);
    if (this.saves?.name !== names[0]) {
      this.saves?.close();
      this.saves = new Saves(names, (text) => this.notice.add(text));
    }
    const { saves } = this;
    const prefs = saves.all();
    const settings: PlayerOptions = {
      seed: 1 + Math.floor(Math.random() * 0x7ffffffe),
      record: false,
      prefs,
      storage: "onPref" in options ? undefined : saves,
      onPut: console.log,
      onWarning: console.warn,
      ...pageHost(options.allow ?? [], (response) => this.attempt(() => player.input(response)), this.notice),
      // Director offered to go on after an error, and many of its movies rely on that.
      onScriptError: movie.data.directorVersion === undefined ? undefined : (error) => this.noteError(error),
      ...options,
      params: {
        ...(this.reducedMotion.matches && { reducedMotion: "true" }),
        ...(matchMedia("(pointer: coarse)").matches && { touch: "true" }),
        ...options.params,
      },
    };
    const player: Player = new Player(movie, adapt(settings));
    this.own = player;
    this.waiting = options.prefs ? undefined : saves.loading?.then(() => this.addLargeSaves(player, prefs));
    return player;
  }

  /** They are among what it starts with, unless the host has started it already. Then they follow as input. */
  private addLargeSaves(player: Player, prefs: Record<string, string>): void {
    if (player !== this.own) return;
    this.waiting = undefined;
    if (player.time > 0 || player.playhead.visit > 0) return;
    for (const [name, value] of this.saves?.changes() ?? []) {
      prefs[name] = value;
      player.prefs.set(name, value);
    }
  }

  private leavePage({ persisted }: PageTransitionEvent): void {
    if (this.current === this.own && this.saves && leave(this.current, this.saves, persisted))
      addEventListener("pageshow", () => this.restart(), { once: true, signal: this.listeners.signal });
  }

  private readonly tick = (now: number): void => {
    this.request = requestAnimationFrame(this.tick);
    if (document.hidden) return;
    const elapsed = Math.min(now - (this.lastTick ?? now), LONGEST_STEP_MS);
    this.lastTick = now;
    if (!this.paused && !this.waiting) this.attempt(() => this.current.advance(elapsed * this.speed));
    if (now - this.lastSlowUpdate >= SLOW_UPDATE_MS) {
      this.lastSlowUpdate = now;
      this.updateSlowly();
    }
    for (const follow of this.current.firstMovie.followers ?? [])
      this.attempt(() => follow(this, this.listeners.signal));
    this.draw();
    this.speaker.follow(this.current, this.paused);
  };

  /** @internal Gives the movie what its visitor did. */
  send(input: Input): void {
    if (this.paused || this.listeners.signal.aborted) return;
    if (this.waiting) return void this.waiting.then(() => this.send(input));
    const player = this.current;
    const pressing = /down|up|click|key/.test(input.kind);
    if (pressing) this.speaker.unlock(player);
    if (pressing) this.followPreferences();
    this.attempt(() => player.input(input));
    this.speaker.follow(player, false);
    if (pressing) this.lastSlowUpdate = Number.NEGATIVE_INFINITY;
    else this.box.style.cursor = cursorOf(player);
  }

  /** Another copy of the movie may have set a better score, which this one must show, and not write over. */
  private followPreferences(): void {
    if (this.options.prefs || this.waiting) return;
    for (const [name, value] of this.saves?.changes() ?? [])
      this.attempt(() => this.current.input({ kind: "pref", name, value }));
  }

  private draw(): void {
    this.attempt(() => this.canvas.show(this.current, this.tokens));
  }

  private updateSlowly(): void {
    const player = this.current;
    if (!this.paused) this.followPreferences();
    const state = [player, player.revision, player.frame, player.announcement];
    if (state.some((part, index) => part !== this.mirrored[index])) this.mirror.follow(player);
    this.mirrored = state;
    this.box.style.cursor = cursorOf(player);
    if (player.error) this.showError(player.error);
    this.updateTheme();
  }

  private updateTheme(): void {
    const own = this.current.movie.data.theme;
    if (own)
      this.tokens = resolveTheme(own, this.theme, this.root, this.options.themePrefix ?? "exitframe", this.tokens);
  }

  private fit(): void {
    this.canvas.fit(this.current.movie);
    this.updateTheme();
    this.draw();
  }

  /** A click focuses the stage, not the unseen control under it, so that Space still reaches the movie. */
  private takeFocus(event: MouseEvent): void {
    if (event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    this.focus();
  }

  private noteVisibility(): void {
    this.lastTick = undefined;
    this.speaker.follow(this.current, this.paused || document.hidden);
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.showError(error);
    }
  }

  private noteError(error: ScriptError): void {
    const [place] = error.places;
    const where = place ? `at line ${place.line} of ${place.file}` : `in ${error.handlers[0]}`;
    if (this.notice.add(`Went on after an error ${where}: ${error.message}`)) console.error(error);
  }

  private showError(error: unknown): void {
    if (this.panel || this.options.takesStop?.(error)) return;
    console.error(error);
    this.panel = errorPanel(error, () => {
      this.restart();
      this.focus();
    });
    this.root.append(this.panel);
  }
}

/** Plays a movie in an element, scaled to fit it. */
export function mount(container: Element | ShadowRoot, movie: Movie, options: MountOptions = {}): Stage {
  return new Stage(container, movie, options);
}
