import { Member } from "../../script/member/member.ts";
import { change, MemberBase, playerOf, slotOf } from "../../script/member/member-base.ts";
import { textOf } from "../../script/text/style-terms.ts";
import { toText } from "../../values/index.ts";
import { fromHtml, toHtml } from "./html.ts";

/** What a text member has, and a field has not. */
export abstract class MarkupTerms extends MemberBase {
  /** A text member's text and styles as HTML: paragraphs, headings, `b`, `i`, `u`, `font` and links. */
  get html(): string {
    return toHtml(textOf(this));
  }
  set html(html: string) {
    const { text = "", backgroundColor = textOf(this).backgroundColor, ...styles } = fromHtml(toText(html));
    Member.of(playerOf(this), slotOf(this)).text = text;
    change(this, { ...styles, backgroundColor });
  }
}
