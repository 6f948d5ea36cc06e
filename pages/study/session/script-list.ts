import type { MemberData, MovieData } from "exitframe";
import { scriptFileOf } from "../../../runtime/movie/source.ts";

export interface ScriptEntry {
  /** Its path from the first movie's folder. */
  readonly file: string;
  /** Its member's name, which may be empty, or another's too. */
  readonly name: string;
  /** No other script of the movie has the same. */
  readonly title: string;
  readonly cast: string;
  readonly isLingo: boolean;
}

/** A movie's scripts, cast by cast. One that the first movie goes to has a folder and a name. */
export function scriptList(
  data: MovieData,
  textOf: (file: string) => string,
  { folder = "", name: movie = "" } = {},
): ScriptEntry[] {
  const casts: (readonly [string, readonly MemberData[]])[] = [
    ["Internal", data.cast],
    ...(data.castLibs ?? []).map(({ name, members = [] }, index) => [name || `Cast ${index + 2}`, members] as const),
    ...Object.entries(data.castFiles ?? {}),
    ...Object.entries(data.linkedFiles ?? {}).map(([name, member]) => [name, [member]] as const),
  ];
  const found = new Map<string, { name: string; cast: string; number: number }>();
  for (const [cast, members] of casts) {
    let number = 0;
    for (const member of members) {
      number = member.number ?? number + 1;
      const file = scriptFileOf(member);
      if (file !== undefined && !found.has(file)) found.set(file, { name: member.name?.trim() ?? "", cast, number });
    }
  }
  const uses = new Map<string, number>();
  for (const { name } of found.values()) uses.set(name, (uses.get(name) ?? 0) + 1);
  return [...found].map(([file, { name, cast, number }]) => {
    // A script with no name is known by its first handler.
    const words = name || (/^\s*on\s+\w+/im.exec(textOf(folder + file))?.[0].trim() ?? "script");
    const title = name && uses.get(name) === 1 ? name : `${words} (${cast} ${number})`;
    const place = movie ? { title: `${title}, in ${movie}`, cast: `${movie}: ${cast}` } : { title, cast };
    return { file: folder + file, name, ...place, isLingo: /\.ls$/i.test(file) };
  });
}
