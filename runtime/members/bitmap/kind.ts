import type { MemberOf } from "../../movie/data.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import { shownRaster } from "./indexed.ts";
import { BitmapTerms } from "./terms.ts";

declare module "../../script/member/member.ts" {
  interface Member extends BitmapTerms {}
}

export const bitmap: MemberKind = {
  blanks: { bitmap: { type: "bitmap" } },
  isCentred: true,
  rasterOf: (_, member, player) => shownRaster(member, player),
  terms: [BitmapTerms],
  bytes: ({ data, extent }) => (extent.width * extent.height * ((data as MemberOf<"bitmap">).depth ?? 32)) / 8,
};
