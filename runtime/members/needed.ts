import type { MemberType, MovieData } from "../movie/data.ts";
import { allMembers } from "../movie/source.ts";
import * as optionalKinds from "./optional.ts";

/** The optional kinds that a build of this movie must carry. Only its data decides. */
export function neededKinds(data: MovieData): MemberType[] {
  const members = allMembers(data).filter((member) => member.type !== "bitmap" || member.useAlpha);
  const types = new Set(members.map(({ type }) => type));
  if (data.transitions?.length) types.add("transition");
  return [...types].filter((type) => type in optionalKinds);
}
