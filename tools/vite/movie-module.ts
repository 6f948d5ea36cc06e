/** Writes the module whose default export is a movie's `MovieSource`, with those of the movies that it goes to. */
import { allMembers } from "../../runtime/movie/source.ts";
import { standardFontsOf } from "../../runtime/render/standard-fonts.ts";
import { namedDataFiles } from "../node/data-files.ts";
import { fontFile } from "../node/fonts.ts";
import { convertedSound } from "../node/media-files.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { readBytes } from "../node/read-file.ts";
import { isAwkward, standIn } from "./awkward-paths.ts";
import { flashFollowerCode } from "./flash-module.ts";
import { packsOf } from "./packs.ts";

interface ModuleOptions {
  /** The id of the module that has a movie's scripts, by the movie's index. */
  readonly scriptsId: (index: number) => string;
  readonly hasFonts: boolean;
}

/** Imports a file, and gives the name of the variable that holds its address. */
type AddressOf = (path: string) => string;

const quote = JSON.stringify;

/** An engine parses JSON sooner than it parses code. */
const asJson = (value: unknown): string => `JSON.parse(${quote(quote(value))})`;

/** Each of `movies` comes before those that it goes to. */
export function movieModule(movies: readonly MovieFolder[], { scriptsId, hasFonts }: ModuleOptions): string {
  const paths: string[] = [];
  const addressOf: AddressOf = (path) => `address${paths.push(path) - 1}`;
  const packs = packsOf(movies);
  const newPacks = (packs?.contents ?? []).map(
    (content) => `new web.Pack(${addressOf(standIn("pictures.bin", content))}, ${content.length})`,
  );
  const followers = followersOf(movies, addressOf);
  const definitions = movies.map((movie, index) => {
    const packed = packs?.entries.get(movie);
    const others = [...(movie.movies ?? [])].map(([name, other]) => `[${quote(name)}]: movie${movies.indexOf(other)}`);
    const fonts = (hasFonts ? standardFontsOf(movie.data, fontFile) : []).map(
      ({ address, ...face }) => `{ ...${quote(face)}, address: ${addressOf(address)} }`,
    );
    const fields = [
      `...scripts${index}`,
      ...(index === 0 && followers.length > 0 ? [`followers: [${followers}]`] : []),
      `fonts: [${fonts}]`,
      `media: { ${mediaOf(movie, (file) => !packed?.has(file), addressOf)} }`,
      ...(packed ? [`packed: new web.PackedFiles(packs, ${asJson(Object.fromEntries(packed))})`] : []),
      `movies: { ${others} }`,
      `files: ${asJson(namedDataFiles(movie))}`,
      `data: ${asJson(movie.data)}`,
    ];
    return `const movie${index} = { ${fields.join(", ")} };`;
  });
  return [
    ...movies.map((_, index) => `import * as scripts${index} from ${quote(scriptsId(index))};`),
    ...(packs || followers.length > 0 ? ['import * as web from "exitframe/unstable";'] : []),
    ...paths.map((path, index) => `import address${index} from ${quote(`${path}?url`)};`),
    `const packs = [${newPacks}];`,
    ...definitions.reverse(),
    "export default movie0;",
  ].join("\n");
}

function mediaOf({ data, media }: MovieFolder, isLoose: (file: string) => boolean, addressOf: AddressOf): string[] {
  const sounds = new Set(allMembers(data).flatMap((member) => (member.type === "sound" && member.file) || []));
  return [...media]
    .filter(([file]) => isLoose(file))
    .map(([file, path]) => `${quote(file)}: ${addressOf(servedFile(path, sounds.has(file)))}`);
}

function servedFile(path: string, isSound: boolean): string {
  const wav = isSound ? convertedSound(path) : undefined;
  if (wav) return standIn(path.replace(/(\.\w+)?$/, ".wav"), wav);
  return isAwkward(path) || path.includes("%") ? standIn(path, readBytes(path)) : path;
}

/** The code of what shows Flash and video, if any of the movies has them. */
function followersOf(movies: readonly MovieFolder[], addressOf: AddressOf): string[] {
  const types = new Set(movies.flatMap(({ data }) => allMembers(data)).map(({ type }) => type));
  return [
    ...(types.has("flash") ? [flashFollowerCode((path) => addressOf(servedFile(path, false)))] : []),
    ...(types.has("video") ? ["web.videoFollower()"] : []),
  ];
}
