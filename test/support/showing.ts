import { expect } from "vitest";
import { directorFile, field, script, sprite8 } from "../importer/director-file.ts";

/** A Director file that shows a Lingo expression in its field "label". */
export const showing = (expression, handlers = "", more = {}) =>
  directorFile({
    packed: true,
    members: [
      field("label", ""),
      script("main", `on exitFrame\rput ${expression} into field "label"\rgo the frame\rend\r${handlers}`),
    ],
    frames: [{ 288: sprite8(1, 0, 5, 6) }],
    ...more,
  });

export const labelIn = (page) => page.getByRole("textbox", { name: "label", exact: true });

/** Expects what a page's movie shows there, sooner or later. */
export const shows = (page) => expect.poll(() => labelIn(page).inputValue(), { timeout: 20_000 });
