import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { basename, join, resolve } from "node:path";
import { type Plugin, preview } from "vite";
import type { OpenOptions } from "../node/open-movie.ts";
import { makeScratch, removeScratch } from "../node/scratch.ts";
import { buildSite, type Site } from "./site.ts";
import { watchSaves } from "./watch-saves.ts";

export interface ServeOptions extends OpenOptions {
  readonly port?: number;
  readonly open?: boolean;
  /** A save in this file or folder builds the site again. */
  readonly watch: string;
  readonly onFailure: (message: string) => void;
}

export interface Server {
  readonly address: string;
  close(): Promise<void>;
}

const EVENTS = "/exitframe-events";
/** An editor's save is often several writes. */
const SETTLE_MS = 80;
const LONGEST_REQUEST = 65_536;
const NOT_FOUND = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Not found</title>
<body style="font:1.1em system-ui;margin:20vh 2em;text-align:center"><h1>There is no such page</h1><a href="/">Back to the start</a>`;

/** Reloads after a good build, and shows why a bad one failed. A hidden tab gives its connection back to the browser. */
const LIVE_SCRIPT = `{
  let events, seen;
  const listen = () => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("${EVENTS}");
    events.onmessage = ({ data }) => {
      const { build, failure } = JSON.parse(data);
      if (build !== (seen ??= build)) return location.reload();
      document.getElementById("build-failure")?.remove();
      if (!failure) return;
      const panel = Object.assign(document.createElement("pre"), { id: "build-failure", role: "alert", textContent: failure });
      panel.style.cssText = "position:fixed;inset:auto 0 0;z-index:99;margin:0;padding:1.5em;white-space:pre-wrap;background:#3b1215;color:#fff";
      document.body.append(panel);
    };
  };
  addEventListener("DOMContentLoaded", listen);
  document.addEventListener("visibilitychange", listen);
}`;

/** Serves a site on localhost. Only what the build wrote can be fetched. */
export async function serve(describeSite: () => Promise<Site>, options: ServeOptions): Promise<Server> {
  const outDir = makeScratch("site");
  const place = createHash("sha256")
    .update(resolve(options.watch).replace(/.movie\.json$/i, ""))
    .digest("hex")
    .slice(0, 16);
  const placeScript = `document.documentElement.dataset.place = "${place}";`;
  const build = async (): Promise<void> =>
    buildSite(await describeSite(), outDir, { ...options, liveScript: placeScript + LIVE_SCRIPT });
  await build();

  const pages = new Set<ServerResponse>();
  let state: { build: number; failure?: string } = { build: Date.now() };
  const tell = (page: ServerResponse): unknown => page.write(`data: ${JSON.stringify(state)}\n\n`);
  const isBuilt = (path: string): boolean =>
    [path, `${path}.html`].some((file) => existsSync(join(outDir, basename(file))));
  const events: Plugin = {
    name: "exitframe:reload",
    configurePreviewServer({ middlewares, httpServer }) {
      // A rule game's link can be longer than Node allows a whole request to be.
      Object.assign(httpServer, { maxHeaderSize: LONGEST_REQUEST });
      middlewares.use(({ url = "" }, response, next) => {
        const [path = ""] = url.split("?");
        // A link of consomaton-game-lib's, with only its host changed, has a path that is not here.
        const isOldLink = /[?&]d=/.test(url) && path.lastIndexOf("/") > 0 && isBuilt("rules");
        if (isOldLink) response.writeHead(302, { Location: `/rules.html${url.slice(path.length)}` }).end();
        else if (!/^\/[^/]+$/.test(path) || path === EVENTS || isBuilt(path)) next();
        else response.writeHead(404, { "Content-Type": "text/html" }).end(NOT_FOUND);
      });
      // A header names each source map, so that the scripts are byte for byte those that ship.
      middlewares.use(({ url = "" }, response, next) => {
        if (/^\/assets\/[\w.-]+\.js$/.test(url)) response.setHeader("SourceMap", `${url}.map`);
        next();
      });
      middlewares.use(EVENTS, (_request, page) => {
        page.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
        page.on("close", () => pages.delete(page));
        pages.add(page);
        tell(page);
      });
    },
  };
  const rebuild = async (): Promise<void> => {
    try {
      await build();
      state = { build: Date.now() };
    } catch (error) {
      state = { ...state, failure: (error as Error).message };
      options.onFailure((error as Error).message);
    }
    pages.forEach(tell);
  };

  const server = await preview({
    root: outDir,
    configFile: false,
    appType: "mpa",
    logLevel: "silent",
    plugins: [events],
    build: { outDir },
    preview: { port: options.port ?? 5173, strictPort: Boolean(options.port), open: options.open },
  });
  let building = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const watcher = await watchSaves(
    options.watch,
    () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        building = building.then(rebuild);
      }, SETTLE_MS);
    },
    options.onFailure,
  );
  return {
    address: server.resolvedUrls?.local[0] ?? "",
    async close(): Promise<void> {
      await watcher.close();
      clearTimeout(timer);
      await building;
      await server.close();
      removeScratch(outDir);
    },
  };
}
