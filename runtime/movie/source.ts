import { LingoError, LingoObject } from "../values/index.ts";
import type { MemberData, MovieData } from "./data.ts";
import type { Movie, ScriptClass } from "./movie.ts";
import type { Raster } from "./raster.ts";

export type ScriptModule = Readonly<Record<string, unknown>>;

/** A movie whose media are not loaded yet. The Vite plug-in makes one from a `movie.json`. */
export interface MovieSource extends Pick<Movie, "data" | "lingo" | "locate" | "followers"> {
  /** The address of each picture, sound and font, and the module of each script, by its `file`. */
  readonly media: Readonly<Record<string, string>>;
  readonly scripts: Readonly<Record<string, ScriptModule>>;
  readonly movies?: Readonly<Record<string, MovieSource>>;
  readonly fonts?: readonly StandardFont[];
  /** The pictures and fonts that are not in `media`, because there are too many to fetch one by one. */
  readonly packed?: Packed;
  /** Pictures that need no fetching, by their `file`. */
  readonly pictures?: ReadonlyMap<string, Raster>;
  /** Text files that scripts read, by the `nameKey` of their paths. */
  readonly files?: Readonly<Record<string, string>>;
}

export interface Packed {
  /** Fetches them all, adds the fonts to the page, and gives the pictures. */
  load(data: MovieData): Promise<Map<string, Raster>>;
  /** The contents of each file. */
  files(): Promise<Map<string, Uint8Array>>;
  /** Fetches only what the movie's first frame shows, and draws that. */
  firstFrame(source: MovieSource): Promise<Raster | undefined>;
  /** In bytes. */
  readonly packs: readonly { readonly size: number; readonly received: number }[];
}

/** One face of a font that ships with exitframe. */
export interface StandardFont {
  readonly family: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly address: string;
  /** Whether a text in the cast has this face. */
  readonly isUsed: boolean;
}

/** The members of its cast libraries, and then those that scripts can load. */
export function allMembers({ cast, castLibs = [], castFiles = {}, linkedFiles = {} }: MovieData): MemberData[] {
  const libraries = castLibs.map(({ members = [] }) => members);
  return [cast, ...libraries, ...Object.values(castFiles), Object.values(linkedFiles)].flat();
}

/** The script file of a script member, or another member's own script. */
export function scriptFileOf(member: MemberData | { type: "empty" }): string | undefined {
  const isScript = member.type === "behavior" || member.type === "movieScript" || member.type === "parentScript";
  return isScript ? member.file : "script" in member ? member.script : undefined;
}

export function pictureFileOf(member: MemberData): string | undefined {
  return member.type === "bitmap" || member.type === "animation" ? member.file : undefined;
}

/** Each picture's file, and whether a bitmap uses its alpha. */
export function picturesOf(data: MovieData): Map<string, boolean> {
  const pictures = new Map<string, boolean>();
  for (const member of allMembers(data)) {
    const file = pictureFileOf(member);
    if (file) pictures.set(file, pictures.get(file) || Boolean("useAlpha" in member && member.useAlpha));
  }
  return pictures;
}

/** The fonts that are members of its casts. */
export function ownFontsOf(data: MovieData): { file: string; family: string }[] {
  return allMembers(data).flatMap((member) =>
    member.type === "font" && member.metrics && member.file ? { file: member.file, family: member.metrics.family } : [],
  );
}

export function mediaFileOf(member: MemberData): string | undefined {
  return member.type === "sound" || member.type === "font" || member.type === "flash" || member.type === "video"
    ? member.file
    : pictureFileOf(member);
}

/** A script file gives its default export, or else the one script class that it exports. */
export function scriptClasses(modules: MovieSource["scripts"]): Map<string, ScriptClass> {
  const isScript = (value: unknown): value is ScriptClass =>
    typeof value === "function" && value.prototype instanceof LingoObject;
  return new Map(
    Object.entries(modules).map(([file, module]) => {
      const [script, another] = isScript(module.default) ? [module.default] : Object.values(module).filter(isScript);
      if (script && !another) return [file, script];
      throw new LingoError(`${file} must export one class that extends Behavior, MovieScript or ParentScript.`);
    }),
  );
}

/** The cast library that holds the script of a projector's lingo.ini. */
export const START_UP_CAST = "lingo.ini";

/** The names of the text files that scripts may read from their movie's folder. */
export const dataFile = /\.(txt|xml|csv|tsv|ini|cfg|html?)$/i;

/** Director ignored case in a file's name, and a Mac stores an accent apart from its letter. */
export function nameKey(name: string): string {
  return name.normalize("NFC").toLowerCase();
}
