import type { MemberReference, MovieData, Span } from "../movie/data.ts";
import { scriptFileOf } from "../movie/source.ts";
import { LingoError } from "../values/index.ts";
import { Cast, type CastMember } from "./member/cast.ts";
import { scriptOf } from "./scripts/scripts.ts";

type JsonPath = readonly (string | number)[];

/** What a schema cannot check: that names lead somewhere, and that spans keep out of each other's way. */
export function checkScore(data: MovieData, json: { errorAt(path: JsonPath, problem: string): Error }): void {
  const cast = new Cast({ data, pictures: new Map() });

  function find(reference: MemberReference, path: JsonPath): CastMember {
    try {
      return cast.get(reference);
    } catch (error) {
      throw error instanceof LingoError ? json.errorAt(path, error.message) : error;
    }
  }

  function checkOverlaps(spans: readonly Pick<Span, "channel" | "frames">[], path: JsonPath): void {
    const sorted = [...spans.entries()].sort(([, a], [, b]) => a.channel - b.channel || a.frames[0] - b.frames[0]);
    for (const [position, [index, { channel, frames }]] of sorted.entries()) {
      const before = sorted[position - 1]?.[1];
      if (before?.channel !== channel || before.frames[1] < frames[0]) continue;
      throw json.errorAt([...path, index, "frames"], `Channel ${channel} already has a span in frame ${frames[0]}.`);
    }
  }

  function checkSpan({ member, behaviors = [], keyFrames = [], frames }: Span, path: JsonPath): void {
    if (member) find(member, [...path, "member"]);
    for (const [index, attached] of behaviors.entries()) {
      const place = [...path, "behaviors", index];
      const script = find(scriptOf(attached), place);
      // A script may yet swap in a cast that has one there.
      if (data.castFiles && data.castLibs?.[script.library.number - 2]?.fileName !== undefined) continue;
      if (!scriptFileOf(script.data)) throw json.errorAt(place, `Member "${script.title}" is not a script.`);
    }
    for (const [index, key] of keyFrames.entries()) {
      const place = [...path, "keyFrames", index];
      if (key.member) find(key.member, [...place, "member"]);
      if (key.frame >= frames[0] && key.frame <= frames[1]) continue;
      throw json.errorAt([...place, "frame"], `This is outside its span, frames ${frames[0]} to ${frames[1]}.`);
    }
  }

  function checkSpans(spans: readonly Span[], path: JsonPath): void {
    checkOverlaps(spans, path);
    for (const [index, span] of spans.entries()) checkSpan(span, [...path, index]);
  }

  checkSpans(data.score, ["score"]);
  checkOverlaps(data.sounds ?? [], ["sounds"]);
  for (const [index, { member }] of (data.sounds ?? []).entries()) find(member, ["sounds", index, "member"]);
  for (const [index, { member }] of (data.tiles ?? []).entries()) find(member, ["tiles", index, "member"]);
  for (const [index, member] of data.cast.entries()) {
    if (member.type === "cursor") for (const frame of member.frames) find(frame, ["cast", index, "frames"]);
    if (member.type === "filmLoop") checkSpans(member.score, ["cast", index, "score"]);
  }
}
