import type { MemberData, TextMemberData } from "../../runtime/movie/data.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { type Bytes, hex } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import { checkedSize, type MemberContext } from "./context.ts";
import { boxTypes, firstAndChanges, fontStyle, type Run, sizes } from "./text-styles.ts";

const runSize = 20;

export function decodeField(context: MemberContext): MemberData {
  return { type: "field", ...decodeTextBox(context) };
}

export function decodeButton(context: MemberContext): MemberData {
  const buttonType = (["pushButton", "checkBox", "radioButton"] as const)[context.record.details.u16(28) - 1];
  return { type: "button", buttonType, ...decodeTextBox(context) };
}

function decodeTextBox(context: MemberContext): Omit<TextMemberData, "type"> {
  const { details } = context.record;
  const styled = context.chunk("STXT", "text");
  if (!styled) throw new ImportError("has no text");
  const raw = styled.slice(styled.u32(0), styled.u32(4)).data;
  const decode = context.config.characters.forText(raw);
  const table = styled.slice(styled.u32(0) + raw.length);
  const runs = Array.from({ length: table.length && table.u16(0) }, (_, index) =>
    decodeRun(table.slice(2 + index * runSize), context),
  );
  const [style, changes] = firstAndChanges(runs, raw, decode);
  const boxType = boxTypes[details.u8(3)];
  // A check box with no label has a box of negative width, and a field that holds data can be of any height.
  const bounds = details.bounds(14);
  // The bounds are as high as the text was when it was saved. A box that does not adjust has a height of its own.
  const boxHeight = (boxType && details.u16(22)) || Math.abs(bounds.height);
  const { width, height } = checkedSize({
    width: Math.max(0, bounds.width),
    height: Math.min(boxHeight, limits.side),
  });
  const flags = details.u8(25);
  return {
    text: decode(raw),
    ...style,
    runs: changes,
    width,
    height: boxType && height,
    boxType,
    alignment: details.i16(4) === 1 ? "center" : details.i16(4) === -1 ? "right" : undefined,
    backgroundColor: hex(details.color(6)),
    border: details.u8(0) || undefined,
    margin: details.u8(1) || undefined,
    boxDropShadow: details.u8(2) || undefined,
    dropShadow: details.u8(24) || undefined,
    scrollTop: details.u16(12) || undefined,
    editable: (flags & 1) !== 0 || undefined,
    autoTab: (flags & 2) !== 0 || undefined,
    wordWrap: flags & 4 ? false : undefined,
  };
}

function decodeRun(run: Bytes, { fontName }: MemberContext): Run {
  const style = run.u8(10);
  return {
    start: run.u32(0),
    font: fontName(run.u16(8)),
    ...sizes(run.u16(12), run.u16(4)),
    fontStyle: fontStyle(style & 1, style & 2, style & 4),
    color: hex(run.color(14)),
  };
}
