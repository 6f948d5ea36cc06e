import { takeAnyTerm } from "../script/member/kind-terms.ts";
import { Member } from "../script/member/member.ts";
import { Sprite } from "../script/sprite/sprite.ts";
import type { Value } from "../values/index.ts";

/** A placeholder, or its sprite, takes any term with a warning. For anything else this gives nothing. */
export function askPlaceholder(target: Value, name: string, setting?: { value: Value }): { value: Value } | undefined {
  const member = target instanceof Sprite ? target.member : target;
  return member instanceof Member ? takeAnyTerm(member, name, setting) : undefined;
}
