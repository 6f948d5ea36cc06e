/** Which font draws a style of text. */
import type { MemberData, MemberOf } from "../../movie/data.ts";

/** Gives the movie's own font of that name that is nearest in style, if it has one. */
export type FontFinder = (name: string, bold: boolean, italic: boolean) => MemberOf<"font"> | undefined;

export function fontFinder(members: readonly (MemberData | { type: "empty" })[]): FontFinder {
  const fonts = members.filter((member): member is MemberOf<"font"> => member.type === "font" && !!member.metrics);
  return (name, bold, italic) => {
    const isNamed = (other?: string): boolean => other?.toLowerCase() === name.toLowerCase();
    // A canvas can make letters bold or slanted, but cannot undo either.
    const distance = ({ fontStyle = [], font, name: own }: MemberOf<"font">): number =>
      (isNamed(font ?? own) ? 0 : 8) +
      Number(fontStyle.includes("bold") !== bold) * (bold ? 1 : 3) +
      Number(fontStyle.includes("italic") !== italic) * (italic ? 1 : 3);
    const [nearest] = fonts
      .filter((each) => isNamed(each.font) || isNamed(each.name) || isNamed(each.originalFont))
      .sort((a, b) => distance(a) - distance(b));
    return nearest;
  };
}
