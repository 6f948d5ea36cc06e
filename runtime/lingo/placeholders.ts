import { Member } from "../script/member/member.ts";
import { ignoresTerm } from "../script/member/member-base.ts";
import { Sprite } from "../script/sprite/sprite.ts";
import type { Value } from "../values/index.ts";

/** Whether this is a placeholder or its sprite, which takes any term with a warning. */
export function ignoredByPlaceholder(target: Value, name: string): boolean {
  const member = target instanceof Sprite ? target.member : target;
  return member instanceof Member && ignoresTerm(member, name);
}
