/** The cast. No edit changes a member's number, and none changes or removes a file that is there. */
import type { MemberData, MovieData, TextMemberData } from "../../runtime/movie/data.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { CastIndex, hasText, isVisible, type Listed, membersOf, type Slot } from "../cast-index.ts";
import { type Change, type Edit, EditError, insertions, plural } from "../edit.ts";

export interface NewScript {
  readonly name: string;
  readonly file: string;
  readonly text: string;
}

/** A picture or a sound, and the path that its file is to have. */
export interface NewMedium {
  readonly type: "bitmap" | "sound";
  readonly file: string;
  readonly content: Uint8Array;
  readonly useAlpha?: boolean;
}

const MOST_PLACES_NAMED = 5;

/** A name finds the first member that has it, so a second one would change what scripts get, or be out of their reach. */
function checkName(data: MovieData, name: string, renamed?: Listed): void {
  const other = name ? CastIndex.of(data).find(name) : undefined;
  if (other && other !== renamed) throw new EditError(`There is already a member named "${other.title}".`);
}

/** The name itself if no member has it, or else with a number. `taken` are names that are about to be given. */
export function freeName(data: MovieData, name: string, taken: readonly string[] = []): string {
  for (let number = 1; ; number++) {
    const free = number > 1 ? `${name} ${number}` : name;
    if (!CastIndex.of(data).find(free) && !taken.some((each) => each.toLowerCase() === free.toLowerCase())) return free;
  }
}

/** They go at the end of the movie's own cast, past any empty slot that the score refers to. */
export function addMembers(data: MovieData, members: readonly MemberData[]): Edit {
  const cast = CastIndex.of(data);
  const own = cast.members.filter(({ library }) => library === 1);
  const isNumbered = own.at(-1)?.data.number !== undefined;
  let previous = own.at(-1)?.number ?? 0;
  let number = own.reduce((most, each) => Math.max(most, each.number), 0);
  const values = members.map((member) => {
    checkName(data, member.name ?? "");
    do number++;
    while (cast.usesOf({ library: 1, number }).length > 0);
    if (number > limits.membersPerCast) throw new EditError(`A cast has at most ${limits.membersPerCast} members.`);
    const value = isNumbered || number !== previous + 1 ? { number, ...member } : member;
    previous = number;
    return value;
  });
  const title = members.length === 1 ? `"${members[0]?.name}"` : plural(members.length, "member");
  return { label: `add ${title}`, changes: insertions(["cast"], data.cast, values) };
}

export function addScript(data: MovieData, type: "behavior" | "movieScript" | "parentScript", script: NewScript): Edit {
  const { name, file, text } = script;
  return { ...addMembers(data, [{ name: name.trim(), type, file }]), files: { [file]: text } };
}

export function addMedia(data: MovieData, media: readonly (NewMedium & { readonly name: string })[]): Edit {
  const members = media.map(({ name, type, file, useAlpha }) => ({ name, type, file, ...(useAlpha && { useAlpha }) }));
  return { ...addMembers(data, members), files: Object.fromEntries(media.map(({ file, content }) => [file, content])) };
}

function fieldChanges({ path }: Listed, fields: object): Change[] {
  return Object.entries(fields).map(([field, value]) => ({ path: [...path, field], value }));
}

/** What was said of the old file's contents goes. Its registration point, its loop and its script stay. */
export function replaceMedium(data: MovieData, slot: Slot, { type, file, content, useAlpha }: NewMedium): Edit {
  const member = CastIndex.of(data).get(slot);
  if (member.data.type !== type) {
    const kind = type === "bitmap" ? "picture" : type;
    throw new EditError(`"${member.title}" is a ${member.data.type}, so a ${kind} cannot replace it.`);
  }
  const outdated =
    type === "bitmap"
      ? ["depth", "palette", "density"]
      : ["tone", "duration", "leadIn", "sampleRate", "sampleSize", "channelCount"];
  const fields = { file, ...(type === "bitmap" && { useAlpha: useAlpha || undefined }) };
  return {
    label: `replace "${member.title}"`,
    changes: fieldChanges(member, { ...Object.fromEntries(outdated.map((field) => [field, undefined])), ...fields }),
    files: { [file]: content },
  };
}

/** Whatever in the data names it follows. Scripts are left as they are. */
export function renameMember(data: MovieData, slot: Slot, typed: string): Edit {
  const [cast, name] = [CastIndex.of(data), typed.trim()];
  const member = cast.get(slot);
  checkName(data, name, member);
  const byNumber = slot.library === 1 ? slot.number : [slot.number, slot.library];
  const references = cast.usesOf(slot).flatMap(({ path, reference }): Change[] => {
    if (typeof [reference].flat()[0] !== "string") return [];
    return [{ path, value: !name ? byNumber : Array.isArray(reference) ? [name, reference[1]] : name }];
  });
  return {
    label: `rename "${member.title}"`,
    changes: [...fieldChanges(member, { name: name || undefined }), ...references],
  };
}

/** With none, it is where its kind has it: a bitmap's centre, or a field's top left. */
export function setRegPoint(data: MovieData, slot: Slot, regPoint: readonly [number, number] | undefined): Edit {
  const member = CastIndex.of(data).get(slot);
  if (!isVisible(member.data)) throw new EditError(`A ${member.data.type} has no registration point.`);
  return { label: `set the registration point of "${member.title}"`, changes: fieldChanges(member, { regPoint }) };
}

function textMember(data: MovieData, slot: Slot): Listed & { readonly data: TextMemberData } {
  const member = CastIndex.of(data).get(slot);
  if (!hasText(member.data)) throw new EditError(`"${member.title}" has no text.`);
  return member as Listed & { data: TextMemberData };
}

/** Styles, paragraphs and links stay with the characters that they were on. */
export function setText(data: MovieData, slot: Slot, typed: string): Edit {
  const member = textMember(data, slot);
  const { text: old = "", runs, paragraphs, hyperlinks } = member.data;
  // A text box gives \n, and Director's texts have \r.
  const lineEnd = /\r\n?|\n/.exec(old)?.[0] ?? (data.directorVersion === undefined ? "\n" : "\r");
  const text = typed.replace(/\r\n?|\n/g, lineEnd);
  let [head, tail] = [0, 0];
  while (head < old.length && old[head] === text[head]) head++;
  while (tail < Math.min(old.length, text.length) - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const moved = (at: number): number => (at <= head ? at : Math.max(at, old.length - tail) + text.length - old.length);
  const restarted = <T extends { start: number }>(list: T[] | undefined): T[] | undefined =>
    list
      ?.map((each) => ({ ...each, start: moved(each.start) }))
      .filter(({ start }, at, all) => start !== all[at + 1]?.start);
  const links = hyperlinks?.map((link) => ({ ...link, start: moved(link.start), end: moved(link.end) }));
  const fields = {
    text,
    runs: restarted(runs),
    paragraphs: restarted(paragraphs),
    hyperlinks: links?.filter(({ start, end }) => start < end),
  };
  return { label: `change the text of "${member.title}"`, changes: fieldChanges(member, fields) };
}

/** The whole text takes the style, so its runs and paragraphs give up their own. */
export function setTextStyle(
  data: MovieData,
  slot: Slot,
  style: Pick<TextMemberData, "fontSize" | "color" | "alignment">,
): Edit {
  const member = textMember(data, slot);
  const cleared = Object.fromEntries(Object.keys(style).map((field) => [field, undefined]));
  const [runs, paragraphs] = [member.data.runs, member.data.paragraphs].map((list) =>
    list?.map((each) => ({ ...each, ...cleared })),
  );
  return {
    label: `change the style of "${member.title}"`,
    changes: fieldChanges(member, { ...style, runs, paragraphs }),
  };
}

/** One that the data uses is refused, with where. */
export function deleteMember(data: MovieData, slot: Slot): Edit {
  const cast = CastIndex.of(data);
  const { path, title, number } = cast.get(slot);
  const places = [...new Set(cast.usesOf(slot).map(({ place }) => place))];
  if (places.length > 0) {
    const more = places.length > MOST_PLACES_NAMED ? `; and ${places.length - MOST_PLACES_NAMED} more` : "";
    throw new EditError(`"${title}" is used in ${places.slice(0, MOST_PLACES_NAMED).join("; ")}${more}.`);
  }
  const index = (path.at(-1) as number) + 1;
  const next = membersOf(data, slot.library)?.[index];
  const pinned =
    next && next.number === undefined ? [{ path: [...path.with(-1, index), "number"], value: number + 1 }] : [];
  return { label: `delete "${title}"`, changes: [{ path }, ...pinned] };
}
