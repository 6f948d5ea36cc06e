import type { MemberKind } from "../../player/member/kind.ts";

export const palette: MemberKind = {
  blanks: { palette: { type: "palette", colors: "#ffffff #000000" } },
};
