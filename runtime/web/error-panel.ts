import { ScriptError } from "../player/scripts/script-error.ts";
import { element } from "./platform.ts";

/** What a page that has source maps is told, so that it can add the lines. */
export interface ShownError {
  readonly error: ScriptError;
  readonly report: HTMLElement;
}

/** Says why a movie stopped, over its stage. */
export function errorPanel(error: unknown, restart?: () => void): HTMLElement {
  const panel = element(
    "div",
    "position:absolute;inset:0;overflow:auto;padding:1.25em;background:#1d1416f2;color:#fff;font:15px/1.45 system-ui,sans-serif;text-align:left;user-select:text",
    { role: "alert", tabindex: "0" },
  );
  const heading = element("strong", "color:#ffb3ad;font-size:1.15em");
  const report = element("pre", "white-space:pre-wrap;overflow-wrap:anywhere;font:13px/1.55 ui-monospace,monospace");
  heading.textContent = "The movie stopped";
  report.textContent =
    error instanceof ScriptError ? error.report : error instanceof Error ? error.message : String(error);
  panel.append(heading, report);
  if (error instanceof ScriptError)
    dispatchEvent(new CustomEvent<ShownError>("exitframe-error", { detail: { error, report } }));
  if (restart) {
    const button = element("button", "font:inherit;padding:.4em 1em", { type: "button" });
    panel.append(Object.assign(button, { textContent: "Start again", onclick: restart }));
  }
  // Keys here are for reading and copying, not for the movie.
  panel.onkeydown = (event): void => event.stopPropagation();
  return panel;
}
