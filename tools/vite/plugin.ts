import { dirname, resolve } from "node:path";
import type { Plugin } from "vite";
import { LingoModules } from "../lingo/modules.ts";
import { isLingoFile } from "../lingo/sources.ts";
import { everyMovie } from "../node/every-movie.ts";
import { movieFileIn } from "../node/find-file.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { showProgress } from "../node/progress.ts";
import { readText } from "../node/read-file.ts";
import { idOfPath, pathOfId, resolveAwkward } from "./awkward-paths.ts";
import { movieModule } from "./movie-module.ts";

/** These libraries do not call themselves free of effects, so they would be in every build. */
const ONLY_IF_USED = /^(@rgrove\/parse-xml|fast-png|iobuffer|fflate)$/;
const SUFFIX = "?movie";
/** The ending keeps Vite's JSON plug-in away from a `movie.json`. */
const [MOVIE, SCRIPTS, ENDING] = ["\0exitframe-movie:", "\0exitframe-scripts:", ".js"];

/**
 * `import source from "./simon/movie.json?movie"` gives a `MovieSource`, for `loadMovie` of "exitframe/web".
 * The movie is checked while it is built, so the page carries no validator.
 */
export function exitframe(options: OpenOptions = {}): Plugin {
  const folders = new Map<string, MovieFolder>();
  const lingo = new LingoModules();
  const typeScript = new Set<string>();
  let isLibrary = false;
  return {
    name: "exitframe",
    enforce: "pre",
    // The scanner cannot see through a movie to its scripts, and finding these late would reload the page.
    config: ({ resolve: own }) =>
      own?.alias ? undefined : { optimizeDeps: { include: ["exitframe", "exitframe/web", "exitframe/unstable"] } },
    // A library has its files inside it, where fonts would outweigh its code.
    configResolved({ build }) {
      isLibrary = Boolean(build.lib);
    },
    async resolveId(id, importer) {
      if (ONLY_IF_USED.test(id)) return { id, ...(await this.resolve(id, importer)), moduleSideEffects: false };
      if (id.startsWith(SCRIPTS)) return id;
      if (lingo.has(id)) return idOfPath(id);
      if (!id.endsWith(SUFFIX)) return resolveAwkward(id, importer);
      return MOVIE + idOfPath(resolve(importer ? dirname(importer) : ".", id.slice(0, -SUFFIX.length))) + ENDING;
    },
    async load(id) {
      if (id.startsWith(SCRIPTS)) {
        const folder = folders.get(id) as MovieFolder;
        for (const path of folder.scripts.values()) {
          if (isLingoFile(path)) this.addWatchFile(path);
          else typeScript.add(path);
        }
        const code = await lingo.scriptsModule(folder);
        showProgress("Bundling");
        return code;
      }
      const file = pathOfId(id);
      if (lingo.has(file)) return lingo.load(file);
      // The bundler reads only UTF-8.
      if (!id.startsWith(MOVIE)) return file !== id || typeScript.has(id) ? readText(file) : undefined;
      const path = id.slice(MOVIE.length, -ENDING.length);
      const movies = everyMovie(await openMovie(pathOfId(path), options));
      const scriptsId = (index: number): string => `${SCRIPTS}${path}.${index}${ENDING}`;
      for (const [index, folder] of movies.entries()) {
        folders.set(scriptsId(index), folder);
        for (const file of [movieFileIn(folder.root), ...(folder.parts ?? []), ...folder.media.values()])
          this.addWatchFile(file);
      }
      return movieModule(movies, { scriptsId, hasFonts: !isLibrary });
    },
  };
}
