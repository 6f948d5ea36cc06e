import { inkNumbered } from "../../imaging/inks.ts";
import type { MemberOf } from "../../movie/data.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import { PortraitTerms } from "../../script/member/portrait-terms.ts";
import { drawShape } from "./draw.ts";
import { patternPaint } from "./patterns.ts";
import { ShapeTerms } from "./terms.ts";

declare module "../../script/member/member.ts" {
  interface Member extends ShapeTerms {}
}

export const shape: MemberKind = {
  blanks: { shape: { type: "shape", width: 0, height: 0 } },
  isResizable: true,
  terms: [ShapeTerms, PortraitTerms],
  draw(surface, sprite, { data }, scene) {
    const shape = data as MemberOf<"shape">;
    surface.imageSmoothingEnabled = false;
    drawShape(surface, sprite, shape, patternPaint(surface, shape.pattern ?? 1, sprite, scene));
  },
  covers: ({ ink }, { data }, across, down) =>
    !inkNumbered(ink).outlines ||
    (data as MemberOf<"shape">).shapeType !== "oval" ||
    Math.hypot(across - 0.5, down - 0.5) <= 0.5,
};
