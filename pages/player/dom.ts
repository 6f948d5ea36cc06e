/** The player is in every site, so it makes its few elements without a library. */

type Child = Node | string | false | undefined;

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function button(text: string, onclick: (event: MouseEvent) => unknown, className = ""): HTMLButtonElement {
  return make("button", { type: "button", onclick, className }, text);
}

/** The names and values of a tag's own `<param>`s. */
export function paramsOf(tag: Element): [name: string, value: string][] {
  const params = [...tag.querySelectorAll(":scope > param[name]")];
  return params.map((param) => [param.getAttribute("name") ?? "", param.getAttribute("value") ?? ""]);
}

const SVG = "http://www.w3.org/2000/svg";
/** Strokes, on a grid of 24. */
const ICONS = {
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7z",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6.5a8 8 0 010 11",
  silent: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  enlarge: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  keyboard: "M3 6h18v12H3zM7 10h.01M11 10h.01M15 10h2M8 14h8",
  menu: "M4 7h16M4 12h16M4 17h16",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
} as const;

export type Icon = keyof typeof ICONS;

export function showIcon(holder: HTMLElement, icon: Icon, label: string): void {
  if (holder.ariaLabel === label) return;
  const svg = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  path.setAttribute("d", ICONS[icon]);
  svg.append(path);
  holder.replaceChildren(svg);
  holder.ariaLabel = holder.title = label;
}
