import { dirname, join, resolve } from "node:path";
import type { Plugin } from "vite";
import { neededKinds } from "../../runtime/members/needed.ts";
import type { StandardFont } from "../../runtime/movie/source.ts";
import { allMembers } from "../../runtime/movie/source.ts";
import { LingoModules } from "../lingo/modules.ts";
import { isLingoFile } from "../lingo/sources.ts";
import { namedDataFiles } from "../node/data-files.ts";
import { ruffleFiles } from "../node/flash-player.ts";
import { standardFontsOf } from "../node/fonts.ts";
import { loadsLazily } from "../node/lazy-pictures.ts";
import { convertedSound } from "../node/media-files.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { readBytes, readText } from "../node/read-file.ts";
import { everyMember } from "../node/timed-media.ts";
import { idOfPath, isAwkward, pathOfId, resolveAwkward, standIn } from "./awkward-paths.ts";
import { type BuiltPack, picturePacksOf } from "./picture-packs.ts";

/** These would be in every build: the optional kinds of member, and libraries that do not call themselves free of effects. */
const ONLY_IF_USED = /\/members\/every-kind\.[jt]s$|^(@rgrove\/parse-xml|fast-png|iobuffer|fflate)$/;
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
      own?.alias ? undefined : { optimizeDeps: { include: ["exitframe", "exitframe/web"] } },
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
        return lingo.scriptsModule(folder);
      }
      const file = pathOfId(id);
      if (lingo.has(file)) return lingo.load(file);
      // The bundler reads only UTF-8.
      if (!id.startsWith(MOVIE)) return file !== id || typeScript.has(id) ? readText(file) : undefined;
      const path = id.slice(MOVIE.length, -ENDING.length);
      const folder = await openMovie(pathOfId(path), options);
      folders.set(SCRIPTS + path + ENDING, folder);
      for (const file of [join(folder.root, "movie.json"), ...(folder.parts ?? []), ...folder.media.values()])
        this.addWatchFile(file);
      return movieModule(folder, SCRIPTS + path + ENDING, isLibrary ? [] : standardFontsOf(folder.data));
    },
  };
}

function movieModule(folder: MovieFolder, scriptsId: string, fonts: StandardFont[]): string {
  const { data, media } = folder;
  const others = [...(folder.movies ?? [])];
  const sounds = new Set(allMembers(data).flatMap((member) => (member.type === "sound" && member.file) || []));
  const packs = picturePacksOf(folder);
  const packed = new Set(packs.flatMap(({ pictures }) => pictures.map(([file]) => file)));
  const files = [...media].flatMap(([file, path]) =>
    packed.has(file) ? [] : [[file, servedFile(path, sounds.has(file))]],
  );
  const quote = JSON.stringify;
  const kinds = neededKinds(data).map((type) => `${type}: optionalKinds.${type}`);
  const followers = followerLines(folder);
  return [
    'import { defineKinds, optionalKinds } from "exitframe";',
    `defineKinds({ ${kinds.join(", ")} });`,
    `import * as scripts from ${quote(scriptsId)};`,
    ...files.map(([, path], index) => `import media${index} from ${quote(`${path}?url`)};`),
    `const media = { ${files.map(([file], index) => `${quote(file)}: media${index}`).join(", ")} };`,
    ...others.map(([, { root }], index) => `import movie${index} from ${quote(root + SUFFIX)};`),
    `const movies = { ${others.map(([name], index) => `[${quote(name)}]: movie${index}`).join(", ")} };`,
    `const files = JSON.parse(${quote(quote(namedDataFiles(folder)))});`,
    ...fonts.map(({ address }, index) => `import font${index} from ${quote(`${address}?url`)};`),
    `const fonts = [${fonts.map(({ address: _, ...face }, index) => `{ ...${quote(face)}, address: font${index} }`)}];`,
    ...followers,
    ...(loadsLazily(folder) ? packLines(packs) : ["const packed = undefined;"]),
    `export default { ...scripts, ${followers.length > 0 ? "followers, " : ""}fonts, media, packed, movies, files, data: JSON.parse(${quote(quote(data))}) };`,
  ].join("\n");
}

/** Code that defines `packed`. */
function packLines(packs: BuiltPack[]): string[] {
  const entries = packs.map(
    ({ pictures }, index) => `{ address: pack${index}, pictures: ${JSON.stringify(pictures)} }`,
  );
  return [
    'import { PicturePacks } from "exitframe/web";',
    ...packs.map(
      ({ content }, index) => `import pack${index} from ${JSON.stringify(`${standIn("pictures.bin", content)}?url`)};`,
    ),
    `const packed = new PicturePacks([${entries}]);`,
  ];
}

function servedFile(path: string, isSound: boolean): string {
  const wav = isSound ? convertedSound(path) : undefined;
  if (wav) return standIn(path.replace(/(\.\w+)?$/, ".wav"), wav);
  return isAwkward(path) || path.includes("%") ? standIn(path, readBytes(path)) : path;
}

/** Code that defines `followers`, if the movie or one that it goes to has Flash or video. */
function followerLines(folder: MovieFolder): string[] {
  const types = new Set(everyMember(folder).map(({ type }) => type));
  const files = types.has("flash") ? ruffleFiles() : [];
  const followers = [
    ...(types.has("flash")
      ? [`flashFollower({ ${files.map(([name], index) => `${JSON.stringify(name)}: ruffle${index}`)} })`]
      : []),
    ...(types.has("video") ? ["videoFollower()"] : []),
  ];
  if (followers.length === 0) return [];
  return [
    'import { flashFollower, videoFollower } from "exitframe/web";',
    ...files.map(
      ([, path], index) => `import ruffle${index} from ${JSON.stringify(`${servedFile(path, false)}?url`)};`,
    ),
    `const followers = [${followers}];`,
  ];
}
