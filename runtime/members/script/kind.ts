import type { MemberKind } from "../../player/member/kind.ts";
import { oneOf } from "../../script/coercions.ts";
import { rewriteScript } from "../../script/member/contents.ts";
import { change, MemberBase, playerOf, slotOf } from "../../script/member/member-base.ts";
import type { LingoSymbol } from "../../values/index.ts";
import { symbol } from "../../values/index.ts";

declare module "../../script/member/member.ts" {
  interface Member extends ScriptTerms {}
}

const TYPES = { score: "behavior", movie: "movieScript", parent: "parentScript" } as const;
const NAMES = Object.keys(TYPES) as (keyof typeof TYPES)[];

export abstract class ScriptTerms extends MemberBase {
  /** `#score`, `#movie` or `#parent`. */
  get scriptType(): LingoSymbol {
    return symbol(NAMES.find((name) => TYPES[name] === slotOf(this).data.type) as string);
  }
  set scriptType(type: LingoSymbol) {
    const [player, slot] = [playerOf(this), slotOf(this)];
    change(this, { type: TYPES[oneOf("script type", type, NAMES)] });
    if (slot.rewritten) rewriteScript(player, slot, slot.rewritten.text);
    else player.scripts.followCast();
  }
}

export const movieScript: MemberKind = {
  lingoType: () => "script",
  blanks: { script: { type: "movieScript", file: "" } },
  terms: [ScriptTerms],
};

export { movieScript as behavior, movieScript as parentScript };
