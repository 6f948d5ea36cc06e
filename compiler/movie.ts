/** What the compiler learns from a movie's cast and score. */
import type { MemberData, MemberReference, MovieData } from "../runtime/movie/data.ts";
import { allMembers, scriptFileOf } from "../runtime/movie/source.ts";
import type { MovieNames } from "./report.ts";
import { portedName } from "./resolve/names.ts";
import type { LingoSource } from "./resolve/program.ts";

export type MovieScriptEntry = Omit<LingoSource, "text">;

function isNamedBy(reference: MemberReference, member: MemberData): boolean {
  const which = Array.isArray(reference) ? reference[0] : reference;
  // Numbers are not worth resolving: a parameter that goes to more scripts than it should only widens a type.
  return typeof which === "number" || which.toLowerCase() === member.name?.toLowerCase();
}

/** A movie that has other casts to swap in can put one in the place of any external cast. */
function swappableMembers({ castFiles, castLibs = [] }: MovieData): ReadonlySet<MemberData> {
  const external = castLibs.flatMap(({ fileName, members = [] }) => (fileName === undefined ? [] : members));
  return new Set(castFiles ? [...external, ...Object.values(castFiles).flat()] : []);
}

/** Every script of a movie, in the order of its cast. */
export function scriptsOfMovie(data: MovieData): MovieScriptEntry[] {
  const attached = data.score
    .flatMap(({ behaviors = [] }) => behaviors)
    .flatMap((behavior) => (typeof behavior === "object" && "parameters" in behavior ? [behavior] : []));
  const swappable = swappableMembers(data);
  const entries = new Map<string, MovieScriptEntry>();
  for (const member of allMembers(data)) {
    const { type } = member;
    const isScript = type === "behavior" || type === "movieScript" || type === "parentScript";
    const file = scriptFileOf(member);
    if (file === undefined || entries.has(file)) continue;
    const parameters = attached.filter(({ script }) => isNamedBy(script, member)).map((each) => each.parameters);
    entries.set(file, {
      file,
      name: member.name || undefined,
      kind: isScript ? type : "behavior",
      parameters,
      isSwappable: swappable.has(member),
    });
  }
  return [...entries.values()];
}

export function movieNames(data: MovieData): MovieNames {
  const members = allMembers(data);
  return {
    members: members.flatMap(({ name }) => name || []),
    markers: Object.keys(data.markers ?? {}),
    words: new Set(members.flatMap((member) => ("text" in member && member.text?.toLowerCase().match(/\w+/g)) || [])),
  };
}

/** A port's `movie.json`. Only the names of scripts and libraries change, so it stays as its author laid it out. */
export function relinked(json: string, rename: (file: string) => string = portedName): string {
  return json
    .replace(
      /("(?:file|script)"\s*:\s*)("(?:[^"\\]|\\.)*\.ls")/gi,
      (_, key, file) => key + JSON.stringify(rename(JSON.parse(file))),
    )
    .replace(/("link"\s*:\s*"exitframe:[a-z-]+)-lingo"/g, '$1"');
}
