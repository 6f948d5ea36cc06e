import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type Plugin, preview } from "vite";
import { FOLDER_ADDRESS, RELOAD_EVENT, type ServedFolder } from "../../pages/study/stores/protocol.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { makeScratch, removeScratch } from "../node/scratch.ts";
import { Builds, type News } from "./builds.ts";
import { type EditedHere, folderRequests, isForThisMachine } from "./folder-requests.ts";
import { buildSite, type Site } from "./site.ts";
import { watchSaves } from "./watch-saves.ts";
import { servedFolder, WriteBack } from "./write-back.ts";

export interface ServeOptions extends OpenOptions {
  readonly port?: number;
  readonly open?: boolean;
  /** A save in this file or folder builds the site again. */
  readonly watch: string;
  /** The real path of the movie folder that the study page's edits are written to. */
  readonly editedFolder?: string;
  readonly onFailure: (message: string) => void;
}

export interface Server {
  readonly address: string;
  close(): Promise<void>;
}

const EVENTS = "/exitframe-events";
const LONGEST_REQUEST = 65_536;
const NOT_FOUND = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Not found</title>
<body style="font:1.1em system-ui;margin:20vh 2em;text-align:center"><h1>There is no such page</h1><a href="/">Back to the start</a>`;

/** Reloads after a good build, and shows why a bad one failed. A hidden tab gives its connection back to the browser. */
const LIVE_SCRIPT = `{
  const facts = document.documentElement.dataset;
  facts.page = Math.random().toString(36).slice(2);
  let events;
  const listen = () => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("${EVENTS}?" + facts.page);
    events.onmessage = ({ data }) => {
      const { build, failure } = JSON.parse(data);
      if (build > facts.build) return dispatchEvent(new Event("${RELOAD_EVENT}", { cancelable: true })) && location.reload();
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
  const { editedFolder } = options;
  const key = editedFolder && randomUUID();
  const writeBack = editedFolder === undefined ? undefined : new WriteBack(editedFolder, options.encoding);
  let served: ServedFolder = { documents: {}, taken: [] };
  const builds = new Builds(async (build) => {
    const facts = `Object.assign(document.documentElement.dataset, ${JSON.stringify({ place, build, key })});`;
    const folder = editedFolder === undefined ? served : servedFolder(await openMovie(editedFolder, options));
    await buildSite(await describeSite(), outDir, { ...options, liveScript: facts + LIVE_SCRIPT });
    served = folder;
  }, options.onFailure);
  await builds.first();

  const isBuilt = (path: string): boolean =>
    [path, `${path}.html`].some((file) => existsSync(join(outDir, basename(file))));
  const events: Plugin = {
    name: "exitframe:reload",
    configurePreviewServer({ middlewares, httpServer }) {
      // A rule game's link can be longer than Node allows a whole request to be.
      Object.assign(httpServer, { maxHeaderSize: LONGEST_REQUEST });
      middlewares.use((request, response, next) => {
        if (!isForThisMachine(request)) return void response.writeHead(403).end("Open this page at localhost.");
        // In a frame, another site could lead its owner to click on the study page's controls.
        if (/^\/+study/i.test(request.url ?? "")) response.setHeader("X-Frame-Options", "SAMEORIGIN");
        if (/^\/([\w-]+\.html|study)?(\?|$)/.test(request.url ?? "")) builds.catchUp().then(() => next());
        else next();
      });
      if (key && writeBack) {
        const write: EditedHere["write"] = (files, page) => {
          writeBack.write(files, served.documents);
          builds.noteChange(page);
        };
        middlewares.use(FOLDER_ADDRESS, folderRequests({ key, read: () => served, write }));
      }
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
      middlewares.use(EVENTS, ({ url = "" }, page) => {
        page.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
        const tell = (news: News): unknown => page.write(`data: ${JSON.stringify(news)}\n\n`);
        page.on("close", builds.listen(url.split("?")[1] ?? "", tell));
      });
    },
  };

  const server = await preview({
    root: outDir,
    configFile: false,
    appType: "mpa",
    logLevel: "silent",
    plugins: [events],
    build: { outDir },
    // By default Vite lets any other server on localhost read these pages, and so their key.
    preview: { port: options.port ?? 5173, strictPort: Boolean(options.port), open: options.open, cors: false },
  });
  const onSave = (file: string): unknown => writeBack?.isOwn(file) || builds.noteChange();
  const watcher = await watchSaves(options.watch, onSave, options.onFailure);
  return {
    address: server.resolvedUrls?.local[0] ?? "",
    async close(): Promise<void> {
      await watcher.close();
      await builds.close();
      await server.close();
      removeScratch(outDir);
    },
  };
}
