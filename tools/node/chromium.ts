import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { preview } from "vite";
import { type BuildOptions, buildSite, type Site } from "../site/site.ts";
import { makeScratch, removeScratch } from "./scratch.ts";

/** The headless shell comes first, since it opens a page with half the work. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export const chromiumPath = [
  process.env.CHROMIUM,
  ...NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))),
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  chromium.executablePath(),
].find((path) => path && existsSync(path));

export const HOW_TO_GET_CHROMIUM =
  "Install Chromium (apt-get install chromium, or npx playwright-core install chromium), or set CHROMIUM to its path.";

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: chromiumPath,
    args: ["--disable-quic", "--disable-smooth-scrolling", "--js-flags=--expose-gc"],
  });
}

export interface Served {
  readonly address: string;
  close(): Promise<void>;
}

/** Serves a folder on localhost, under a sub-path. */
export async function serveFolder(folder: string): Promise<Served> {
  const server = await preview({
    root: folder,
    base: "/games/",
    configFile: false,
    appType: "mpa",
    logLevel: "silent",
    build: { outDir: folder },
    preview: { port: 0 },
  });
  return { address: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}

/** Builds a site, as `exitframe build` would, and serves it. */
export async function serveSite(site: Site, options?: BuildOptions): Promise<Served & { folder: string }> {
  const folder = makeScratch("site");
  await buildSite(site, folder, options);
  const { address, close } = await serveFolder(folder);
  return {
    address,
    folder,
    async close() {
      await close();
      removeScratch(folder);
    },
  };
}
