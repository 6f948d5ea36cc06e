/** A member has the terms of its kind. Its kind can change while scripts hold it, so each use looks its term up. */
import type { MemberType } from "../../movie/data.ts";
import { kinds, type MemberKind } from "../../player/member/kind.ts";
import { LingoError, type Value } from "../../values/index.ts";
import { termsIn } from "../term-classes.ts";
import { Member } from "./member.ts";
import { MemberBase, playerOf, slotOf } from "./member-base.ts";

/** Runs once, as the runtime loads. Nothing can change the kinds afterwards, so no movie can change another's. */
export function installKinds(all: Record<MemberType, MemberKind>): void {
  Object.freeze(Object.assign(kinds, all));
  const byName = new Map<string, Map<MemberKind, PropertyDescriptor>>();
  for (const kind of Object.values(kinds)) {
    for (const [name, term] of (kind.terms ?? []).flatMap(termsIn)) {
      byName.set(name, (byName.get(name) ?? new Map<MemberKind, PropertyDescriptor>()).set(kind, term));
    }
  }
  for (const [name, byKind] of byName) Object.defineProperty(Member.prototype, name, forwarder(name, byKind));
}

function forwarder(name: string, byKind: ReadonlyMap<MemberKind, PropertyDescriptor>): PropertyDescriptor {
  const termOf = (member: Member): PropertyDescriptor => byKind.get(slotOf(member).kind) ?? {};
  if ([...byKind.values()].some(({ value }) => value)) {
    return {
      value(this: Member, ...args: Value[]): Value {
        const { value: method } = termOf(this);
        return method ? method.apply(this, args) : refuse(this, name);
      },
    };
  }
  return {
    get(this: Member): Value {
      const { get } = termOf(this);
      return get ? get.call(this) : refuse(this, name);
    },
    set(this: Member, value: Value): void {
      const { get, set } = termOf(this);
      if (set) set.call(this, value);
      else refuse(this, name, { value }, get ? `${name} to set` : name);
    },
  };
}

/** An empty member has an empty text, and 0 for all else. Any other throws, unless it takes any term. */
function refuse(member: Member, name: string, setting?: { value: Value }, what = name): Value {
  const taken = takeAnyTerm(member, name, setting);
  if (taken) return taken.value;
  const { title, data } = slotOf(member);
  const fault = `Member "${title}" has no ${what}: its type is ${data.type}.`;
  if (data.type !== "empty") throw new LingoError(fault);
  if (typeof MemberBase.found(member) !== "string") playerOf(member).tolerate(fault);
  return name === "text" ? "" : 0;
}

/** A placeholder takes the terms of the member that it stands for. It remembers them, and says that it does no more. */
export function takeAnyTerm(member: Member, name: string, setting?: { value: Value }): { value: Value } | undefined {
  const slot = MemberBase.found(member);
  if (typeof slot === "string" || !slot.kind.takesAnyTerm) return undefined;
  const why = slot.data.type === "placeholder" ? "do not play" : "only remember it";
  if (!setting || !slot.kind.alreadyDoes?.(name.toLowerCase(), setting.value))
    playerOf(member).warn(`"${name}" does nothing for member "${slot.title}": #${member.type} members ${why}.`);
  slot.remembered ??= new Map();
  if (setting) slot.remembered.set(name.toLowerCase(), setting.value);
  return { value: slot.remembered.get(name.toLowerCase()) };
}
