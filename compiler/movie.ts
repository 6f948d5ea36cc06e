/** What the compiler learns from a movie's cast and score. */
import type { MemberData, MemberReference, MovieData, Span } from "../runtime/movie/data.ts";
import { allMembers, scriptFileOf } from "../runtime/movie/source.ts";
import { scriptOf } from "../runtime/player/scripts/scripts.ts";
import { portedName } from "./resolve/names.ts";
import type { LingoSource, MovieNames } from "./resolve/program.ts";

export type MovieScriptEntry = Omit<LingoSource, "text">;

/** Each member's number in its library. */
function numbersOf({ cast, castLibs = [] }: MovieData): ReadonlyMap<MemberData, number> {
  const numbers = new Map<MemberData, number>();
  for (const members of [cast, ...castLibs.map(({ members = [] }) => members)]) {
    let number = 0;
    for (const member of members) {
      number = member.number ?? number + 1;
      numbers.set(member, number);
    }
  }
  return numbers;
}

/** Libraries are not told apart, and one that may be swapped in may have any number. To err so only widens a type. */
function isNamedBy(reference: MemberReference, member: MemberData, number: number | undefined): boolean {
  const which = Array.isArray(reference) ? reference[0] : reference;
  if (typeof which === "string") return which.toLowerCase() === member.name?.toLowerCase();
  return number === undefined || (which & 0xffff) === number;
}

/** A movie that has other casts to swap in can put one in the place of any external cast. */
function swappableMembers({ castFiles, castLibs = [] }: MovieData): ReadonlySet<MemberData> {
  const external = castLibs.flatMap(({ fileName, members = [] }) => (fileName === undefined ? [] : members));
  return new Set(castFiles ? [...external, ...Object.values(castFiles).flat()] : []);
}

/** What a span shows or, for a frame script, the marker that it comes at or after. */
function placeOf({ markers = {} }: MovieData, span: Span | undefined): string | undefined {
  if (!span || span.channel > 0) return typeof span?.member === "string" ? span.member : undefined;
  const passed = Object.entries(markers)
    .flatMap(([name, at]) => [at].flat().map((frame) => [name, frame] as const))
    .filter(([, frame]) => frame <= span.frames[1]);
  return passed.sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Every script of a movie, in the order of its cast. */
export function scriptsOfMovie(data: MovieData): MovieScriptEntry[] {
  const attachments = data.score.flatMap(({ behaviors = [] }) => behaviors);
  const attached = attachments.flatMap((each) => (typeof each === "object" && "parameters" in each ? [each] : []));
  const allUses = data.score.flatMap((span) =>
    (span.behaviors ?? []).map((each) => ({ reference: scriptOf(each), span })),
  );
  const uses = [...new Map(allUses.reverse().map((use) => [String(use.reference), use])).values()];
  const [swappable, numbers] = [swappableMembers(data), numbersOf(data)];
  const entries = new Map<string, MovieScriptEntry>();
  for (const member of allMembers(data)) {
    const { type } = member;
    const isScript = type === "behavior" || type === "movieScript" || type === "parentScript";
    const file = scriptFileOf(member);
    if (file === undefined || entries.has(file)) continue;
    const parameters = attached
      .filter(({ script }) => isNamedBy(script, member, numbers.get(member)))
      .map((each) => each.parameters);
    entries.set(file, {
      file,
      name: member.name || undefined,
      kind: isScript ? type : "behavior",
      parameters,
      isAttached: uses.some(({ reference }) => isNamedBy(reference, member, numbers.get(member))),
      isOfMember: !isScript,
      place: placeOf(data, uses.find(({ reference }) => isNamedBy(reference, member, numbers.get(member)))?.span),
      isSwappable: swappable.has(member),
    });
  }
  return [...entries.values()];
}

function fixedTexts(data: MovieData, members: readonly MemberData[]): Map<string, string> {
  const numbers = numbersOf(data);
  const typedIn = data.score.filter(({ editable }) => editable);
  const [texts, seen] = [new Map<string, string>(), new Set<string>()];
  for (const member of data.castFiles ? [] : members) {
    const key = member.name?.toLowerCase() ?? "";
    // A script may show any member on a sprite that can be typed in.
    const isFixed =
      "text" in member && !member.editable && typedIn.length === 0 && numbers.has(member) && !seen.has(key);
    if (isFixed && member.text !== undefined) texts.set(key, member.text);
    else texts.delete(key);
    seen.add(key);
  }
  return texts;
}

export function movieNames(data: MovieData): MovieNames {
  const members = allMembers(data);
  return {
    members: members.flatMap(({ name }) => name || []),
    markers: Object.keys(data.markers ?? {}),
    absentCasts: (data.castLibs ?? []).flatMap(({ fileName, members }) => (!members?.length && fileName) || []),
    texts: fixedTexts(data, members),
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
