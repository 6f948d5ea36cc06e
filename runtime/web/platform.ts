import type { CanvasPlatform } from "../player/member/kind.ts";

/** The renderer's canvases, from the page. */
export const pagePlatform: CanvasPlatform = {
  createSurface(width, height) {
    const surface = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    if (!surface) throw new Error("This browser could not make a canvas.");
    return surface;
  },
  createPath: (svg) => new Path2D(svg),
};

/** Styles are set on each element, so a movie needs no style sheet and works inside a shadow root. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  style: string,
  attributes: Readonly<Record<string, string>> = {},
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  made.style.cssText = style;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
