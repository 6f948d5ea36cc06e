/** A movie's documents are its JSON files: `movie.json`, the parts that it is split into, and each linked `cast.json`. */
import stringify from "json-stringify-pretty-compact";
import { parse } from "jsonc-parser";
import type { z } from "zod";
import type { MemberData, MovieData } from "../../runtime/movie/data.ts";
import { castSchema, movieSchema } from "../../runtime/movie/schema.ts";
import { checkScore } from "../../runtime/player/check-score.ts";
import { type Change, EditError, type Path } from "../edit.ts";
import { withChanges } from "./json-text.ts";

export type TextOf = (file: string) => string;

/** A field of the movie whose value is in another file. */
interface Part {
  readonly path: Path;
  readonly file: string;
  /** The folder of a linked library, from which its members name their files. */
  readonly link?: string;
}

type Json = Record<string | number, unknown>;

export const MOVIE_FILE = "movie.json";

/** As the folder's files are known here: `.\a\b` is `a/b`. */
export function plainPath(path: string): string {
  const steps = path.split(/[/\\]/);
  return steps.filter((step) => step !== "" && step !== ".").join("/");
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parse(text, [], { allowTrailingComma: true });
  }
}

function partsOf({ cast, score, castLibs = [], castFiles = {} }: MovieData): Part[] {
  const fields: [Path, unknown][] = [
    [["cast"], cast],
    [["score"], score],
    ...castLibs.map(({ members }, index): [Path, unknown] => [["castLibs", index, "members"], members]),
    ...Object.entries(castFiles).map(([name, members]): [Path, unknown] => [["castFiles", name], members]),
  ];
  return [
    ...fields.flatMap(([path, value]) => (typeof value === "string" ? { path, file: plainPath(value) } : [])),
    ...castLibs.flatMap(({ link }, index) =>
      link === undefined ? [] : { path: ["castLibs", index, "members"], file: plainPath(`${link}/cast.json`), link },
    ),
  ];
}

/** The documents that a `movie.json` names. */
export function partFilesOf(movieJson: string): string[] {
  return partsOf(parsed(movieJson) as MovieData).map(({ file }) => file);
}

function withFiles(member: MemberData, rename: (file: string) => string): MemberData {
  const file = "file" in member && member.file && { file: rename(member.file) };
  const script = "script" in member && member.script && { script: rename(member.script) };
  return { ...member, ...file, ...script } as MemberData;
}

function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const issue = schema.safeParse(value).error?.issues[0];
  if (!issue) return value as T;
  const field = issue.path.findLast((step) => typeof step === "string") ?? "The movie";
  throw new EditError(`${field}: ${issue.message}.`);
}

/** Reads a movie as the loader does, but for what that measures of its media. Throws an `EditError` if it is not valid. */
export function readMovie(textOf: TextOf): MovieData {
  const data = parsed(textOf(MOVIE_FILE)) as MovieData;
  const parts = partsOf(data);
  const fill = ({ path }: Part, value: unknown): void => {
    path.slice(0, -1).reduce((holder, step) => holder[step] as Json, data as Json)[path.at(-1) ?? ""] = value;
  };
  for (const part of parts) if (!part.link) fill(part, parsed(textOf(part.file)));
  checked(movieSchema, data);
  for (const part of parts) {
    const linked = (member: MemberData): MemberData => withFiles(member, (file) => `${part.link}/${file}`);
    if (part.link) fill(part, checked(castSchema, parsed(textOf(part.file))).members.map(linked));
  }
  checkScore(data, { errorAt: (_, problem) => new EditError(problem) });
  return data;
}

/** The new text of each document that the changes reach. */
export function changedDocuments(textOf: TextOf, changes: readonly Change[]): Map<string, string> {
  const parts = partsOf(parsed(textOf(MOVIE_FILE)) as MovieData);
  const byFile = new Map<string, Change[]>();
  for (const change of changes) {
    const part = parts.find(({ path }) => path.every((step, index) => step === change.path[index]));
    const file = part?.file ?? MOVIE_FILE;
    const own = byFile.get(file) ?? [];
    byFile.set(file, own);
    own.push(part ? withinPart(part, change) : change);
  }
  return new Map([...byFile].map(([file, own]) => [file, withChanges(textOf(file), own)]));
}

function withinPart({ path: { length }, link }: Part, { path, value, inserts }: Change): Change {
  if (link === undefined) return { path: path.slice(length), value, inserts };
  const inLibrary = path.at(-1) === "file" ? String(value).slice(link.length + 1) : value;
  return { path: ["members", ...path.slice(length)], value: inLibrary, inserts };
}

/** Documents for a movie that came without its own, as a built one does. */
export function documentsOf(data: MovieData): Record<string, string> {
  const print = (value: unknown): string => `${stringify(value, { maxLength: 120 })}\n`;
  const castLibs = data.castLibs?.map((library) => (library.link ? { ...library, members: undefined } : library));
  const libraries = (data.castLibs ?? []).flatMap(({ link, members = [] }) => {
    if (link === undefined) return [];
    const own = members.map((member) => withFiles(member, (file) => file.slice(link.length + 1)));
    return [[plainPath(`${link}/cast.json`), print({ format: 1, members: own })]];
  });
  return { [MOVIE_FILE]: print({ ...data, $schema: undefined, castLibs }), ...Object.fromEntries(libraries) };
}
