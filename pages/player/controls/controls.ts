import type { Stage } from "exitframe/web";
import type { Input } from "../../../runtime/player/input/input.ts";
import { listenToTyping } from "../../../runtime/web/typing.ts";
import { button, make, showIcon } from "../dom.ts";
import { Gamepads } from "./gamepad.ts";
import { type Layout, layoutOf } from "./held-keys.ts";
import { menuDialog } from "./menu.ts";
import { Pad } from "./pad.ts";
import { keptSettings, type Settings } from "./settings.ts";

/** What the controls work. */
interface Controlled extends HTMLElement {
  readonly stage: Stage | undefined;
  paused: boolean;
  restart(): void;
}

/** The bar under a stage, its menu, the pad and the gamepad. They follow the state of the player, as the stage does. */
export class Controls {
  readonly dock = make("div", { className: "dock" });
  readonly gamepads: Gamepads;
  settings: Settings = keptSettings.read() ?? {};
  /** The movie is held while it is open. */
  menu: HTMLDialogElement | undefined;
  private layout: Layout = layoutOf([]);
  private keys: readonly string[] | undefined;
  private isTouched = matchMedia("(pointer: coarse)").matches;
  private readonly pad: Pad;
  private readonly pauser = this.control(() => this.togglePause());
  private readonly muter = this.control(() => this.choose({ muted: !this.settings.muted }));
  private readonly enlarger = this.control(() => this.toggleFullScreen());
  private readonly opener = button("", () => this.openMenu());
  private readonly typist = button("", () => this.bringKeyboard());
  private readonly typed = make("textarea", { ariaLabel: "Type to the movie", autocapitalize: "off", hidden: true });

  /** `frame` is what fills the screen. */
  constructor(
    private readonly host: Controlled,
    private readonly frame: HTMLElement,
  ) {
    const send = (input: Input): void => host.stage?.send(input);
    this.pad = new Pad(send);
    this.gamepads = new Gamepads(send, () => this.togglePause());
    listenToTyping(this.typed, send);
    this.typed.onblur = (): void => void Object.assign(this.typed, { hidden: true });
    showIcon(this.opener, "menu", "Menu");
    showIcon(this.typist, "keyboard", "Keyboard");
    const bar = make("div", { className: "bar", role: "toolbar", ariaLabel: "Player" }, this.pauser, this.muter);
    bar.append(make("slot", { name: "links" }), this.typed, this.typist, this.opener, this.enlarger);
    this.dock.append(this.pad.node, bar);
    frame.addEventListener("pointerdown", ({ pointerType }) => {
      this.isTouched ||= pointerType === "touch";
      this.gamepads.pointer.hidden = true;
    });
    this.pad.node.addEventListener("pointerup", () => host.stage?.focus());
  }

  get isFullScreen(): boolean {
    return this.frame.matches(":fullscreen, .filling");
  }

  useKeys(keys: readonly string[] | undefined): void {
    if (keys === this.keys) return;
    [this.keys, this.layout] = [keys, layoutOf(keys ?? [])];
    this.pad.show(this.layout);
  }

  choose(changes: Settings): void {
    const wasMuted = Boolean(this.settings.muted);
    this.settings = { ...this.settings, ...changes };
    keptSettings.write({ ...keptSettings.read(), ...changes });
    this.follow(0, false);
    if (wasMuted !== Boolean(this.settings.muted)) this.host.dispatchEvent(new Event("volumechange"));
  }

  /** Call it for each display frame. */
  follow(elapsed: number, takesGamepad: boolean): void {
    const { stage, paused } = this.host;
    const { muted = false, scaling = "auto" } = this.settings;
    const { isFullScreen } = this;
    showIcon(this.pauser, paused ? "play" : "pause", paused ? "Resume" : "Pause");
    showIcon(this.muter, muted ? "silent" : "sound", muted ? "Unmute" : "Mute");
    showIcon(this.enlarger, isFullScreen ? "shrink" : "enlarge", isFullScreen ? "Leave full screen" : "Full screen");
    this.typist.toggleAttribute("hidden", !(this.isTouched && this.mayTakeKeys));
    this.pad.node.toggleAttribute("hidden", !this.showsPad);
    for (const each of [this.pauser, this.opener]) each.toggleAttribute("disabled", !stage);
    if (stage) stage.muted = muted;
    if (stage && stage.scaling !== scaling) stage.scaling = scaling;
    if (elapsed === 0) return;
    const played = stage && { layout: this.layout, stage: stage.player.movie.data.stage };
    const canvas = this.host.querySelector("canvas");
    this.gamepads.poll(elapsed, takesGamepad && played && !this.menu ? { ...played, canvas } : undefined);
  }

  /** A stage that is paused hears of no release. */
  releaseKeys(): void {
    this.pad.releaseAll();
    this.gamepads.letGo();
  }

  private get showsPad(): boolean | undefined {
    return this.keys?.length ? (this.settings.pad ?? this.isTouched) : undefined;
  }

  /** An old game may test for keys in ways that cannot be read from its scripts. */
  private get mayTakeKeys(): boolean {
    const { movie, keyboard } = this.host.stage?.player ?? {};
    return this.showsPad !== undefined || keyboard?.focus !== undefined || movie?.data.directorVersion !== undefined;
  }

  /** After a click the keys go back to the movie. Someone who came by Tab keeps their place. */
  private control(action: () => void): HTMLButtonElement {
    return button("", ({ detail }) => {
      action();
      if (detail > 0) this.host.stage?.focus();
    });
  }

  private togglePause(): void {
    this.host.paused = !this.host.paused;
  }

  private toggleFullScreen(): void {
    const { frame } = this;
    // An iPhone, and a frame that lacks the permission, give only the window.
    const fill = (): unknown => frame.classList.toggle("filling");
    if (frame.matches(":fullscreen")) void document.exitFullscreen();
    else if (document.fullscreenEnabled && !this.isFullScreen) frame.requestFullscreen().catch(fill);
    else fill();
  }

  private bringKeyboard(): void {
    // Backspace does nothing in an empty box.
    Object.assign(this.typed, { hidden: false, value: " " }).focus({ preventScroll: true });
  }

  private openMenu(): void {
    const { host, showsPad } = this;
    const { stage } = host;
    if (!stage) return;
    this.releaseKeys();
    const menu = menuDialog({ stage, showsPad, choose: (each) => this.choose(each), restart: () => host.restart() });
    menu.onclose = (): void => {
      menu.remove();
      this.menu = undefined;
      stage.focus();
    };
    this.menu = this.frame.appendChild(menu);
    menu.showModal();
  }
}
