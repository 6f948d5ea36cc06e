import type { Raster } from "../../runtime/movie/raster.ts";
import type { Progress } from "../../runtime/web/download.ts";
import { button, make } from "./dom.ts";

/** What a movie is waiting for. Without sizes, the bar only moves to and fro. */
export interface Wait {
  readonly text?: string;
  readonly parts?: readonly Progress[];
}

interface Card {
  readonly heading: string;
  readonly lines?: readonly string[];
  readonly actions: Readonly<Record<string, () => void>>;
  readonly isFailure?: boolean;
}

/** What lies over the stage: the loading screen, or a card that says why nothing is playing. */
export class Cover {
  readonly node = make("div", { className: "cover", hidden: true });
  private readonly bar = make("progress", { ariaLabel: "Loading" });
  private readonly caption = make("p");
  private readonly loading = make("div", { className: "loading" }, this.bar, this.caption);
  /** What it shows, so that it is not made again in each display frame. */
  private shown: unknown;

  wait({ text = "Loading", parts = [] }: Wait): void {
    if (this.takes(this.loading)) this.node.replaceChildren(this.loading);
    const sum = (part: keyof Progress): number => parts.reduce((bytes, each) => bytes + each[part], 0);
    const [size, received] = [sum("size"), sum("received")];
    const isKnown = received < size;
    if (isKnown) Object.assign(this.bar, { max: size, value: received });
    else this.bar.removeAttribute("value");
    const caption = isKnown ? `${text}… ${Math.floor((100 * received) / size)}%` : `${text}…`;
    if (this.caption.textContent !== caption) this.caption.textContent = caption;
  }

  /** `cause` tells one card from another. */
  card(cause: unknown, describe: () => Card): void {
    if (!this.takes(cause)) return;
    const { heading, lines = [], actions, isFailure } = describe();
    const buttons = Object.entries(actions).map(([text, action], at) => button(text, action, at ? "" : "primary"));
    this.node.replaceChildren(
      make(
        "div",
        { className: "card", role: isFailure ? "alert" : "status" },
        make("strong", {}, heading),
        ...lines.map((line) => make("p", {}, line)),
        make("div", { className: "row" }, ...buttons),
      ),
    );
  }

  hide(): void {
    if (this.takes(undefined)) this.node.replaceChildren();
  }

  private takes(cause: unknown): boolean {
    if (cause === this.shown) return false;
    [this.shown, this.node.hidden] = [cause, cause === undefined];
    return true;
  }
}

export function stillOf({ width, height, data }: Raster): HTMLCanvasElement {
  const canvas = make("canvas", { width, height, ariaHidden: "true" });
  canvas.style.cssText = "width:100%;height:100%;object-fit:contain";
  canvas.getContext("2d")?.putImageData(new ImageData(data as ImageDataArray, width, height), 0, 0);
  return canvas;
}
