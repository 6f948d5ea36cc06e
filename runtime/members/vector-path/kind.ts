import { inkNumbered } from "../../imaging/inks.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { PortraitTerms } from "../../script/member/portrait-terms.ts";
import { drawPath, trace } from "./draw.ts";
import { type Box, boxOf, flatten, holds, type Place } from "./outline.ts";
import type { VectorPath } from "./schema.ts";
import { PathTerms } from "./terms.ts";

declare module "../../script/member/member.ts" {
  interface Member extends PathTerms {}
}

/** The mouse asks for it in every frame. */
interface Outline {
  readonly shape: VectorPath;
  readonly corners: Place[][];
  readonly box: Box;
}

/** Director's vector shape: curves through vertices, with a line and a fill. */
export const vectorPath: MemberKind = {
  lingoType: () => "vectorShape",
  blanks: { vectorShape: { type: "vectorPath", curves: [[]] } },
  isCentred: true,
  terms: [PathTerms, PortraitTerms],
  takesAnyTerm: true,
  measure(member) {
    const [left, top, right, bottom] = outlineOf(member).box;
    return { width: right - left, height: bottom - top };
  },
  draw(surface, sprite, { data }, scene) {
    const shape = data as VectorPath;
    const traced = scene.cached(shape, () => trace(shape, scene.platform.createPath()));
    const [left, top, right, bottom] = traced.box;
    surface.fillStyle = shape.backgroundColor ?? "#ffffff";
    if (hasBackground(sprite)) surface.fillRect(0, 0, sprite.width, sprite.height);
    surface.scale(sprite.width / (right - left || 1), sprite.height / (bottom - top || 1));
    surface.translate(-left, -top);
    drawPath(surface, shape, traced);
  },
  covers(sprite, member, across, down) {
    const { shape, corners, box } = outlineOf(member);
    const [left, top, right, bottom] = box;
    return (
      hasBackground(sprite) || holds(shape, corners, [left + across * (right - left), top + down * (bottom - top)])
    );
  },
};

function hasBackground({ ink }: Channel): boolean {
  const { hidesBackground, outlines } = inkNumbered(ink);
  return !hidesBackground && !outlines;
}

function outlineOf(member: CastMember): Outline {
  const shape = member.data as VectorPath;
  if ((member.kindState as Outline | undefined)?.shape !== shape) {
    member.kindState = { shape, corners: flatten(shape), box: boxOf(shape) };
  }
  return member.kindState as Outline;
}
