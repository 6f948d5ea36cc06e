import { expect, it } from "vitest";
import { withMediaDrawn } from "../../tools/explore/in-browser.ts";
import { explore } from "../../tools/explore/index.ts";
import { openMovie } from "../../tools/node/open-movie.ts";
import { scratchFolder } from "../support/files.ts";
import { movieAround, testSwf } from "../support/media.ts";
import { describeInChromium } from "./harness.ts";

describeInChromium("exploring with a browser", () => {
  it("draws a Flash movie in place of its labelled box", async () => {
    const path = scratchFolder(movieAround({ type: "flash", file: "a.swf" }, testSwf({ version: 8 })));
    const headless = await explore(await openMovie(path), { movieMs: 5000, takesPictures: true });
    const yellowIn = ({ screens: [{ picture }] }) => {
      const at = (10 * picture.width + 50) * 4;
      return [...picture.data.slice(at, at + 3)].map((level) => level >> 7).join("") === "110";
    };
    expect(yellowIn(headless)).toBe(false);
    expect(yellowIn(await withMediaDrawn(headless, path, {}))).toBe(true);
  });
});
