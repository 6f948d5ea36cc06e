import type { MemberOf, TextMemberData } from "../../movie/data.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import { BLACK } from "../../player/sprite/channel.ts";
import type { TextLayout } from "../../player/text/layout.ts";
import { PortraitTerms } from "../../script/member/portrait-terms.ts";
import { StyleTerms } from "../../script/text/style-terms.ts";
import { drawText } from "./draw.ts";
import { MarkupTerms } from "./markup-terms.ts";
import { ButtonTerms, TextTerms } from "./terms.ts";

declare module "../../script/member/member.ts" {
  interface Member extends StyleTerms, TextTerms, MarkupTerms, ButtonTerms {}
}

const terms = [StyleTerms, TextTerms, PortraitTerms];

export const field: MemberKind = {
  blanks: { field: { type: "field", backgroundColor: "#ffffff" } },
  isResizable: true,
  terms,
  bytes: ({ textData }) => textData?.text?.length ?? 0,
  takesClicks: ({ textData }) => textData?.boxType === "scroll",
  draw(surface, sprite, { textData, layout }, { player, theme }) {
    const { keyboard, mouse, rules } = player;
    const isEdited = keyboard.canEdit(sprite) && keyboard.focus === sprite;
    drawText(surface, sprite, textData as TextMemberData, layout as TextLayout, {
      selection: isEdited ? [keyboard.selStart, keyboard.selEnd] : undefined,
      pressed: mouse.isPressed(sprite),
      theme,
      tint: rules.tintsText ? sprite.foreColor : BLACK,
    });
  },
};

export const text: MemberKind = {
  ...field,
  blanks: { text: { type: "text" }, richText: { type: "text" } },
  terms: [...terms, MarkupTerms],
};

export const button: MemberKind = {
  ...field,
  blanks: { button: { type: "button" } },
  terms: [...terms, ButtonTerms],
  takesClicks: () => true,
  onRelease(member, player, isInside) {
    const { buttonType = "pushButton", hilite } = member.data as MemberOf<"button">;
    player.change(member, isInside && buttonType !== "pushButton" ? { hilite: !hilite } : {});
  },
};
