import type { CastMember } from "../../player/member/cast.ts";
import { List, symbol, toBoolean, toInteger, type Value } from "../../values/index.ts";
import { type MemberBase, playerOf, slotOf } from "./member-base.ts";
import { MediaTerms } from "./member-media.ts";

const hintsOfMembers = /* @__PURE__ */ new WeakMap<CastMember, Map<string, Value>>();

function hint<T extends Value>(member: MemberBase, name: string, otherwise: T): T {
  return (hintsOfMembers.get(slotOf(member))?.get(name) as T | undefined) ?? otherwise;
}

function remember(member: MemberBase, name: string, value: Value): void {
  const slot = slotOf(member);
  hintsOfMembers.set(slot, (hintsOfMembers.get(slot) ?? new Map<string, Value>()).set(name, value));
  playerOf(member).warn(`The ${name} of member "${slot.title}" is remembered, but has no effect.`);
}

/** Settings that tuned how Director drew a member. A script reads back what it set, and the stage does not change. */
export abstract class HintTerms extends MediaTerms {
  /** Only remembered, with a warning: the stage is in true colour. */
  get dither(): boolean {
    return hint<boolean>(this, "dither", false);
  }
  set dither(value: boolean) {
    remember(this, "dither", toBoolean(value));
  }

  /** Only remembered, with a warning: letters are spaced by their widths. */
  get kerning(): boolean {
    return hint<boolean>(this, "kerning", true);
  }
  set kerning(value: boolean) {
    remember(this, "kerning", toBoolean(value));
  }

  /** Only remembered, with a warning: letters are spaced by their widths. */
  get kerningThreshold(): number {
    return hint<number>(this, "kerningThreshold", 14);
  }
  set kerningThreshold(value: number) {
    remember(this, "kerningThreshold", toInteger(value));
  }

  /** Only remembered, with a warning: text of every size is smoothed. */
  get antiAliasThreshold(): number {
    return hint<number>(this, "antiAliasThreshold", 14);
  }
  set antiAliasThreshold(value: number) {
    remember(this, "antiAliasThreshold", toInteger(value));
  }

  /** Only remembered, with a warning: a pixel takes clicks from half opacity up. */
  get alphaThreshold(): number {
    return hint<number>(this, "alphaThreshold", 0);
  }
  set alphaThreshold(value: number) {
    remember(this, "alphaThreshold", toInteger(value));
  }

  /** Only remembered, with a warning: a bitmap keeps the colours that it was imported with. */
  get paletteRef(): Value {
    return hint<Value>(this, "paletteRef", symbol("systemMac"));
  }
  set paletteRef(value: Value) {
    remember(this, "paletteRef", value);
  }

  /** Only remembered, with a warning: `paletteRef`, as a number. */
  get palette(): Value {
    return hint<Value>(this, "palette", -1);
  }
  set palette(value: Value) {
    remember(this, "palette", value);
  }

  /** Only remembered, with a warning: a link keeps the style of its text. */
  get useHypertextStyles(): boolean {
    return hint<boolean>(this, "useHypertextStyles", true);
  }
  set useHypertextStyles(value: boolean) {
    remember(this, "useHypertextStyles", toBoolean(value));
  }

  /** Only remembered, with a warning: a tab is always of one width. */
  get tabs(): List {
    return hint(this, "tabs", new List([]));
  }
  set tabs(value: List) {
    remember(this, "tabs", value);
  }
}
