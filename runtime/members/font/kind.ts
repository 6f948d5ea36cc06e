import type { MemberKind } from "../../player/member/kind.ts";
import { dataOf, MemberBase, slotOf } from "../../script/member/member-base.ts";
import { type LingoSymbol, List, symbol } from "../../values/index.ts";

declare module "../../script/member/member.ts" {
  interface Member extends Omit<FontTerms, "font" | "fontStyle"> {}
}

export abstract class FontTerms extends MemberBase {
  get font(): string {
    return dataOf<"font">(this).font ?? slotOf(this).name;
  }

  get fontStyle(): List<LingoSymbol> {
    return new List((dataOf<"font">(this).fontStyle ?? ["plain"]).map((style) => symbol(style)));
  }

  /** The name that a font had on its author's machine. */
  get originalFont(): string {
    return dataOf<"font">(this).originalFont ?? this.font;
  }

  /** The characters that a font has. */
  get characterSet(): string {
    return Object.keys(dataOf<"font">(this).metrics?.widths ?? {})
      .sort()
      .join("");
  }

  /** Empty: a font is drawn from its outlines at every size. */
  get bitmapSizes(): List<number> {
    return new List([]);
  }
}

/** A font that texts use by its name. */
export const font: MemberKind = { blanks: { font: { type: "font" } }, terms: [FontTerms] };
