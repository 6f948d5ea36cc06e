import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, posix, resolve, sep } from "node:path";
import { z } from "zod";
import type { FontMetrics } from "../../runtime/members/font/schema.ts";
import type { MemberData, MovieData } from "../../runtime/movie/data.ts";
import type { Raster } from "../../runtime/movie/raster.ts";
import { castSchema, movieSchema } from "../../runtime/movie/schema.ts";
import { mediaFileOf, pictureFileOf } from "../../runtime/movie/source.ts";
import { checkScore } from "../../runtime/player/check-score.ts";
import { nearestName, SOUND_BYTES, valueLimits } from "../../runtime/values/index.ts";
import { movieFileIn, spelledAsOnDisk } from "./find-file.ts";
import { InputError, isImported } from "./input-error.ts";
import { JsonFile, type JsonPath } from "./json-file.ts";
import { checkedSound, checkPicture } from "./media-files.ts";
import { partsOf } from "./movie-parts.ts";
import { packageRoot } from "./package-root.ts";
import { noteInput, readBytes } from "./read-file.ts";
import { completed, isTimed, standIn, type Timed } from "./timed-media.ts";

/** A movie on disk, checked, with its linked cast libraries filled in. */
export interface MovieFolder {
  readonly root: string;
  readonly data: MovieData;
  /** Where each file is, by the `file` that members have in `data`. */
  readonly media: ReadonlyMap<string, string>;
  readonly scripts: ReadonlyMap<string, string>;
  /** The pictures that are not in `media`, since they have no files. */
  readonly pictures?: ReadonlyMap<string, Raster>;
  /** The files that its `movie.json` is split into. */
  readonly parts?: readonly string[];
  /** Its Lingo notes the types of its values as it plays. */
  readonly notesTypes?: boolean;
  /** Imports one of its own TypeScript scripts, in place of the bundler. */
  readonly importScript?: (path: string) => Promise<Record<string, unknown>>;
  /** Of its Lingo. By default, UTF-8. */
  readonly encoding?: string;
  /** The other movies that it can go to, by name. */
  readonly movies?: ReadonlyMap<string, MovieFolder>;
}

/** The memory that each file takes once decoded, for a movie and all that it can go to. */
type MediaSizes = Map<string, number>;

/** Pictures that are in memory, by the real paths that their files would have. */
export type HeldPictures = ReadonlyMap<string, Raster>;

interface Found extends Record<"media" | "scripts", Map<string, string>> {
  readonly pictures: Map<string, Raster>;
  readonly held: HeldPictures;
  readonly sizes: MediaSizes;
}

const PACKAGE_LINK = "exitframe:";

export async function readMovieFolder(
  folder: string,
  encoding?: string,
  held: HeldPictures = new Map(),
  sizes: MediaSizes = new Map(),
): Promise<MovieFolder> {
  const json = new JsonFile(movieFileIn(folder), movieSchema, (tree, whole) =>
    partsOf(tree).flatMap(({ path, node: { value } }) =>
      typeof value === "string" && /\.json$/i.test(value)
        ? [{ path, json: new JsonFile(locate(realpathSync(folder), value, whole, path), z.unknown()) }]
        : [],
    ),
  );
  const root = realpathSync(folder);
  const files = {
    media: new Map<string, string>(),
    scripts: new Map<string, string>(),
    pictures: new Map<string, Raster>(),
  };
  const own = new CastReader(json, root, "", { ...files, held, sizes });
  const data = { ...json.value, cast: await own.read(json.value.cast, ["cast"]) };
  for (const [index, library] of (data.castLibs ?? []).entries()) {
    const { link, members = [] } = library;
    const path = ["castLibs", index];
    if (link === undefined) {
      library.members = await own.read(members, [...path, "members"]);
      continue;
    }
    if (members.length > 0) throw json.errorAt(path, 'A cast library has either "members" or a "link".');
    const linked = link.startsWith(PACKAGE_LINK)
      ? locate(realpathSync(join(packageRoot, "cast")), link.slice(PACKAGE_LINK.length), json, [...path, "link"])
      : locate(root, link, json, [...path, "link"]);
    const castJson = new JsonFile(spelledAsOnDisk(join(linked, "cast.json")), castSchema);
    library.members = await new CastReader(castJson, linked, `${link}/`, { ...files, held, sizes }).read(
      castJson.value.members,
      ["members"],
    );
  }
  const { castFiles = {}, linkedFiles = {} } = data;
  for (const [name, members] of Object.entries(castFiles))
    castFiles[name] = await own.read(members, ["castFiles", name]);
  for (const [name, member] of Object.entries(linkedFiles)) {
    linkedFiles[name] = await own.readMember({ ...member }, ["linkedFiles", name]);
  }
  checkScore(data, json);
  const movies = new Map<string, MovieFolder>();
  for (const [name, path] of Object.entries(data.movies ?? {})) {
    movies.set(name, await readMovieFolder(locate(root, path, json, ["movies", name]), encoding, held, sizes));
  }
  return { root, data, ...files, encoding, movies, parts: json.parts.map((part) => part.json.file) };
}

/** Finds and checks the files that one JSON file's members name. */
class CastReader {
  constructor(
    private readonly json: JsonFile<unknown>,
    private readonly root: string,
    /** Keeps the files of a linked library apart from the movie's own. */
    private readonly prefix: string,
    private readonly files: Found,
  ) {}

  async read(members: readonly MemberData[], path: JsonPath): Promise<MemberData[]> {
    const numbers = new Set<number>();
    const read: MemberData[] = [];
    let number = 0;
    for (const [index, member] of members.entries()) {
      number = member.number ?? number + 1;
      if (numbers.has(number)) throw this.json.errorAt([...path, index], `There is already a member ${number}.`);
      numbers.add(number);
      read.push(await this.readMember({ ...member }, [...path, index]));
    }
    return read;
  }

  async readMember(member: MemberData, path: JsonPath): Promise<MemberData> {
    if ("script" in member && member.script) member.script = this.add("scripts", member.script, [...path, "script"]);
    if (!("file" in member) || !member.file) return member;
    if (isTimed(member)) return this.readTimed(member, path);
    const picture = this.files.held.get(join(this.root, member.file));
    if (picture) {
      this.files.pictures.set(member.file, picture);
      this.take(member.file, picture.width * picture.height * 4, path);
      return member;
    }
    const isMedia = mediaFileOf(member) !== undefined;
    member.file = this.add(isMedia ? "media" : "scripts", member.file, [...path, "file"]);
    const file = this.files.media.get(member.file);
    if (file && pictureFileOf(member) && !this.files.sizes.has(this.root + member.file))
      this.take(member.file, await checkPicture(file), path);
    if (file && member.type === "sound") {
      // An import that was made a moment ago has measured its sounds.
      const sound = isImported(file) && member.duration !== undefined ? member : await checkedSound(member, file);
      this.take(member.file, (sound.duration ?? 0) * SOUND_BYTES, path);
      return sound;
    }
    if (file && member.type === "font") member.metrics = await fontMetricsOf(file);
    return member;
  }

  private async readTimed(member: Timed, path: JsonPath): Promise<MemberData> {
    if (!existsSync(pathIn(this.root, member.file))) return standIn(member, "is missing");
    const file = this.add("media", member.file, [...path, "file"]);
    return completed({ ...member, file }, this.files.media.get(file) as string);
  }

  private take(file: string, bytes: number, path: JsonPath): void {
    const { sizes } = this.files;
    if (sizes.has(this.root + file)) return;
    sizes.set(this.root + file, bytes);
    if ([...sizes.values()].reduce((sum, each) => sum + each) <= valueLimits.memory) return;
    const problem = `With this one, the movie's pictures and sounds take over ${valueLimits.memory >> 20} MB of memory.`;
    throw this.json.errorAt([...path, "file"], problem);
  }

  private add(kind: "media" | "scripts", file: string, path: JsonPath): string {
    if (kind === "scripts" && !/\.(ls|ts|js)$/i.test(file))
      throw this.json.errorAt(path, "A script is a .ls or .ts file.");
    const key = this.prefix + posix.normalize(file.replaceAll("\\", "/"));
    const found = locate(this.root, file, this.json, path);
    noteInput(found);
    this.files[kind].set(key, found);
    return key;
  }
}

function pathIn(root: string, name: string): string {
  return spelledAsOnDisk(resolve(root, name.replaceAll("\\", "/")));
}

/** The real path of something in a folder. A link that leads out of the folder is refused. */
function locate(root: string, name: string, json: JsonFile<unknown>, path: JsonPath): string {
  const wanted = pathIn(root, name);
  if (!existsSync(wanted)) {
    const parent = dirname(wanted);
    const nearest =
      existsSync(parent) && statSync(parent).isDirectory() && nearestName(basename(wanted), readdirSync(parent));
    throw json.errorAt(path, `There is no "${name}".${nearest ? ` Did you mean "${nearest}"?` : ""}`);
  }
  const real = realpathSync(wanted);
  if (!real.startsWith(root + sep)) throw json.errorAt(path, `"${name}" leads outside its folder.`);
  return real;
}

async function fontMetricsOf(file: string): Promise<FontMetrics> {
  const metrics = (await import("../../importer/fonts/open-type.ts")).metricsOf(readBytes(file));
  if (!metrics) throw new InputError(file, "This is not an OpenType, TrueType or WOFF font.");
  return metrics;
}
