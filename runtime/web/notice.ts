import { element } from "./platform.ts";

/** A message with a number in it can differ in every frame. */
const MOST_LINES = 50;

/** Lists what a movie went on after, in a corner of its stage. Each line is shown once, even after it is dismissed. */
export class Notice {
  private readonly seen = new Set<string>();
  private readonly lines = element("div", "max-height:6em;overflow:auto;overflow-wrap:anywhere", { tabindex: "0" });
  private readonly panel = element(
    "div",
    "position:absolute;left:6px;bottom:6px;max-width:min(100% - 32px,36em);display:flex;align-items:start;padding-left:10px;border-radius:8px;background:#1d1416e6;color:#fff;font:12px/1.4 system-ui,sans-serif;text-align:left",
    { role: "alert" },
  );

  constructor(private readonly root: HTMLElement) {
    const close = element(
      "button",
      "all:revert;border:0;background:none;color:inherit;font-size:18px;padding:4px 10px",
      {
        type: "button",
        "aria-label": "Dismiss",
      },
    );
    close.textContent = "×";
    close.onclick = (): void => {
      this.hide();
      root.focus({ preventScroll: true });
    };
    this.panel.append(this.lines, close);
    this.panel.onkeydown = (event): void => event.stopPropagation();
  }

  /** Says whether the line is new. */
  add(text: string): boolean {
    if (this.seen.has(text) || this.seen.size === MOST_LINES) return false;
    this.seen.add(text);
    this.lines.append(Object.assign(element("p", "margin:6px 0"), { textContent: text }));
    if (!this.panel.parentNode) this.root.append(this.panel);
    return true;
  }

  /** For a new run, whose errors are news again. */
  reset(): void {
    this.seen.clear();
    this.hide();
  }

  private hide(): void {
    this.lines.replaceChildren();
    this.panel.remove();
  }
}
