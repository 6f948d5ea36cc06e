/** One Flash movie in Ruffle, which moves only when it is told to. */
import { type FlashValue, NO_VALUE } from "../../members/flash/playback.ts";
import type { Swf } from "../../members/flash/swf.ts";
import { bridgeFor, withBridge } from "./bridge.ts";
import { BASE, type RuffleElement, type Sandbox, type Tenant } from "./sandbox.ts";

const OPTIONS = {
  autoplay: "on",
  preferredRenderer: "canvas",
  wmode: "transparent",
  scale: "exactFit",
  forceScale: true,
  splashScreen: false,
  unmuteOverlay: "hidden",
  contextMenu: "off",
  backgroundExecutionMode: "none",
  compatibilityRules: false,
  upgradeToHttps: false,
  maxExecutionDuration: 5,
  // The bridge needs these two. The sandbox takes away what they would let a movie do.
  allowScriptAccess: true,
  allowNetworking: "all",
  openUrlMode: "confirm",
};

/** In milliseconds. It keeps a step from falling a hair short of a frame. */
const ROUNDING = 1e-6;
/** The bridge arrives in the second. A movie in ActionScript 3 never loads it. */
const MOST_STARTING_FRAMES = 4;
const MOST_ADDRESSES = 64;

export class RuffleMovie implements Tenant {
  readonly bridge: Uint8Array<ArrayBuffer>;
  nextTick: FrameRequestCallback | undefined;
  /** What its getURL actions have asked for, until these are taken. */
  readonly addresses: string[] = [];
  /** How many frames it has run. */
  steps = 0;
  private element!: RuffleElement;
  private clock = 0;

  constructor(
    readonly sandbox: Sandbox,
    private readonly swf: Swf,
    private readonly rate: number,
  ) {
    this.bridge = bridgeFor(swf);
  }

  get canvas(): HTMLCanvasElement {
    return this.element.shadowRoot?.querySelector("canvas") as HTMLCanvasElement;
  }

  get background(): string {
    return this.element.ruffle().metadata?.backgroundColor ?? "#ffffff";
  }

  set volume(volume: number) {
    if (this.element.ruffle().volume !== volume) this.element.ruffle().volume = volume;
  }

  async start(width: number, height: number): Promise<void> {
    const options = { ...OPTIONS, data: withBridge(this.swf), frameRate: this.rate };
    await this.sandbox.start(this, width, height, options, async (element) => {
      this.element = element;
      if (!element.ruffle().metadata) throw new Error("the Flash player cannot read its file");
      this.tick(0);
      while (this.steps < MOST_STARTING_FRAMES && this.get("_level0") === NO_VALUE) {
        this.step();
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    });
  }

  /** Runs one frame. */
  step(): void {
    this.steps++;
    this.tick(1000 / this.rate + ROUNDING);
  }

  /** Runs the actions of a frame that it has been sent to, and draws what has changed. */
  settle(): void {
    this.tick(0);
  }

  resize(width: number, height: number): void {
    Object.assign(this.element.style, { width: `${width}px`, height: `${height}px` });
  }

  get(path: string): string {
    return this.ask("get", path);
  }

  set(path: string, value: FlashValue): void {
    this.ask("set", path, value);
  }

  call(object: string, method: string, args: readonly FlashValue[]): string {
    return this.ask("call", object, method, args);
  }

  callFrame(frame: string): void {
    this.ask("callFrame", `_level0:${frame}`);
  }

  /** `place` is in its box, each way from 0 to 1. Without one, the pointer is elsewhere. */
  point(action: "move" | "down" | "up", [across, down]: readonly [number, number] = [-1, -1]): void {
    const { canvas, sandbox } = this;
    const where = { clientX: across * canvas.clientWidth, clientY: down * canvas.clientHeight, pointerType: "mouse" };
    sandbox.runAs(this, () => canvas.dispatchEvent(new sandbox.window.PointerEvent(`pointer${action}`, where)));
  }

  /** Ruffle listens to its window's keys for as long as it believes that it has the focus. */
  key(action: "down" | "up", key: KeyboardEventInit): void {
    const { canvas, sandbox } = this;
    const { FocusEvent, KeyboardEvent } = sandbox.window;
    const spreading = { bubbles: true, composed: true };
    sandbox.runAs(this, () => {
      if (sandbox.focused !== this) {
        sandbox.focused?.canvas.dispatchEvent(new FocusEvent("focusout", spreading));
        canvas.dispatchEvent(new FocusEvent("focusin", spreading));
        sandbox.focused = this;
      }
      sandbox.window.dispatchEvent(new KeyboardEvent(`key${action}`, key));
    });
  }

  onAddress(address: string): void {
    // Ruffle has made it a whole URL.
    const asWritten = address.startsWith(BASE) ? address.slice(BASE.length) : address;
    const decoded = (escapes: string): string => new URLSearchParams(`=${escapes}`).get("") ?? escapes;
    const isWebAddress = /^(https?|ftp|mailto):/.test(asWritten);
    if (this.addresses.length < MOST_ADDRESSES)
      this.addresses.push(isWebAddress ? asWritten : asWritten.replace(/(%[\da-f]{2})+/gi, decoded));
  }

  destroy(): void {
    if (this.sandbox.focused === this) this.sandbox.focused = undefined;
    this.element?.remove();
  }

  private tick(milliseconds: number): void {
    const { nextTick } = this;
    this.nextTick = undefined;
    this.clock += milliseconds;
    this.sandbox.runAs(this, () => nextTick?.(this.clock));
  }

  private ask(name: string, ...args: unknown[]): string {
    const answer = this.sandbox.runAs(this, () => this.element.ruffle().callExternalInterface(name, ...args));
    return typeof answer === "string" && !answer.startsWith(NO_VALUE) ? answer : NO_VALUE;
  }
}
