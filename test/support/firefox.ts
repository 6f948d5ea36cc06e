import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { launch } from "puppeteer-core";

export const firefoxPath = [
  process.env.FIREFOX,
  ...["firefox-esr", "firefox"].flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  ),
  "/Applications/Firefox.app/Contents/MacOS/firefox",
].find((path) => path && existsSync(path));

export const HOW_TO_GET_FIREFOX = "Install Firefox (apt-get install firefox-esr), or set FIREFOX to its path.";

/** Playwright drives only its own build of Firefox, so Puppeteer drives the real one. */
export function launchFirefox() {
  return launch({ browser: "firefox", executablePath: firefoxPath, defaultViewport: { width: 1200, height: 800 } });
}
