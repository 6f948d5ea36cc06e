import type { Stage } from "exitframe/web";
import { button, make } from "../dom.ts";
import { savesPanel } from "./saves-panel.ts";
import { SCALINGS, type Settings } from "./settings.ts";

interface MenuOptions {
  readonly stage: Stage;
  /** Nothing if the movie has no pad. */
  readonly showsPad: boolean | undefined;
  choose(settings: Settings): void;
  restart(): void;
}

/** The controls that are wanted less often, or that a slip of the finger must not work. */
export function menuDialog({ stage, showsPad, choose, restart }: MenuOptions): HTMLDialogElement {
  const scalings = Object.entries(SCALINGS).map(([name, text]) => {
    const onchange = (): void => choose({ scaling: name as Stage["scaling"] });
    const choice = make("input", { type: "radio", name: "scaling", checked: stage.scaling === name, onchange });
    return make("label", {}, choice, text);
  });
  const pad = make("input", { type: "checkbox", checked: showsPad, onchange: () => choose({ pad: pad.checked }) });
  const close = Object.assign(
    button("Back to the game", () => dialog.close(), "primary"),
    { autofocus: true },
  );
  const again = button("Restart", () => {
    restart();
    dialog.close();
  });
  const closeFromBackdrop = ({ target }: Event): void => {
    if (target === dialog) dialog.close();
  };
  const dialog: HTMLDialogElement = make(
    "dialog",
    { ariaLabel: "Menu", onclick: closeFromBackdrop },
    make(
      "div",
      {},
      make("h2", {}, stage.label),
      make("fieldset", {}, make("legend", {}, "Scaling"), make("div", { className: "row" }, ...scalings)),
      showsPad !== undefined && make("label", {}, pad, "Show keys on the screen"),
      savesPanel(stage),
      make("div", { className: "row ends" }, again, close),
    ),
  );
  return dialog;
}
