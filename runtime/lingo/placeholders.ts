import { running } from "../player/running.ts";
import { Member } from "../script/member.ts";
import { MemberBase } from "../script/member-base.ts";
import { Sprite } from "../script/sprite.ts";
import type { Value } from "../values/index.ts";

/** A placeholder, or its sprite, takes the terms of the member that it stands for. They do nothing, and it says so. */
export function ignoredByPlaceholder(target: Value, name: string): boolean {
  const member = target instanceof Sprite ? target.member : target;
  const slot = member instanceof Member ? MemberBase.found(member) : undefined;
  if (typeof slot !== "object" || slot.data.type !== "placeholder") return false;
  running().warn(`"${name}" does nothing for member "${slot.title}": #${slot.data.original} members do not play.`);
  return true;
}
