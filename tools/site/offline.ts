/** Makes a built site one that can be installed, and that plays with no network. */
import { createHash } from "node:crypto";
import { join } from "node:path";
import { rolldown } from "rolldown";
import type { MovieData } from "../../runtime/movie/data.ts";
import { InputError } from "../node/input-error.ts";
import { packageRoot } from "../node/package-root.ts";
import { skia } from "../node/screenshot.ts";
import { aboutPage, inserted, PAGE } from "./own-page.ts";
import { LICENSES } from "./site.ts";
import { ICON, ICON_SIDE, PREVIEW, squared } from "./site-pictures.ts";
import type { SiteFiles } from "./write-site.ts";

export const WORKER = "sw.js";
const APP = "manifest.webmanifest";
const ICON_SIDES = [192, ICON_SIDE];
const CREDIT = "/*! Includes Workbox, (c) 2018 Google LLC, MIT licence. */";

/** A newer version that has arrived whole is taken up as the page opens, and never in the middle of a game. */
const REGISTRATION = `navigator.serviceWorker && navigator.serviceWorker.register("${WORKER}").then(function (site) {
  var next = site && site.waiting;
  if (!next || !navigator.serviceWorker.controller) return;
  navigator.serviceWorker.oncontrollerchange = function () { location.reload(); };
  next.postMessage("take over");
}, console.warn);`.replace(/\n */g, "");

/** Takes the worker's place in a site that is no longer offline. Without it, earlier visitors would never see another version. */
export const RETIRED_WORKER = `addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil((async () => {
  await registration.unregister();
  await caches.delete("workbox-precache-v2-" + registration.scope);
})()));
`;

function sha256(content: Uint8Array | string, encoding: "hex" | "base64"): string {
  return createHash("sha256").update(content).digest(encoding);
}

export async function offline(site: SiteFiles, pages: readonly string[], data: MovieData): Promise<SiteFiles> {
  if (site.has(WORKER)) throw new InputError(`public/${WORKER}`, "--offline writes a file of this name. Rename yours.");
  const files = new Map([...(await appFiles(site, data)), ...site]);
  const code = await workerCode();
  const checksums = [...files].map(([path, content]) => path + sha256(content, "hex")).sort();
  const version = sha256(checksums.join() + code, "hex").slice(0, 20);
  for (const page of pages) {
    const html = String(files.get(page));
    const head = [
      `<meta name="exitframe-version" content="${version}">`,
      ...(/rel=["']?manifest/i.test(html) ? [] : [`<link rel="manifest" href="${APP}">`]),
      ...(/apple-touch-icon/i.test(html) ? [] : [`<link rel="apple-touch-icon" href="${iconPath(192)}">`]),
      `<script>${REGISTRATION}</script>`,
    ];
    files.set(page, inserted(html, { head: head.join("\n") }));
  }
  // A server may well refuse hidden files and those that configure it, and one refusal would stop them all being kept.
  const isNeeded = (path: string): boolean =>
    !/^[._]|\.map$|^CNAME$/.test(path) &&
    path !== LICENSES &&
    (path !== PREVIEW || pages.some((page) => String(files.get(page)).split(PREVIEW).length > 2));
  const entries = [...files]
    .filter(([path]) => isNeeded(path))
    .map(([path, content]) => ({
      url: path.replace(/[%#?]/g, encodeURIComponent),
      revision: sha256(content, "hex").slice(0, 20),
      integrity: /\.html?$/.test(path) ? undefined : `sha256-${sha256(content, "base64")}`,
    }));
  return files.set(WORKER, `${CREDIT}\nconst SITE = ${JSON.stringify({ version, pages, files: entries })};\n${code}`);
}

function iconPath(side: number): string {
  return `icon-${side}.png`;
}

async function appFiles(site: SiteFiles, { stage }: MovieData): Promise<SiteFiles> {
  const { title, description } = aboutPage(String(site.get(PAGE)));
  const icon = await skia()
    .loadImage(site.get(ICON) as Uint8Array)
    .catch(() => {
      throw new InputError(`public/${ICON}`, "This picture is damaged.");
    });
  const app = {
    name: title,
    description,
    start_url: "./",
    display: "standalone",
    background_color: stage.color?.startsWith("#") ? stage.color : undefined,
    theme_color: "#0b0d14",
    icons: ICON_SIDES.map((side) => ({ src: iconPath(side), sizes: `${side}x${side}`, type: "image/png" })),
  };
  const icons = ICON_SIDES.map((side) => [iconPath(side), squared(icon, side, "transparent")] as const);
  return new Map<string, Uint8Array | string>([[APP, `${JSON.stringify(app, undefined, 2)}\n`], ...icons]);
}

async function workerCode(): Promise<string> {
  const build = await rolldown({
    input: join(packageRoot, "tools/site/offline-worker.js"),
    transform: { define: { "process.env.NODE_ENV": '"production"' } },
    logLevel: "silent",
    tsconfig: false,
  });
  try {
    return (await build.generate({ format: "iife", minify: true })).output[0].code;
  } finally {
    await build.close();
  }
}
