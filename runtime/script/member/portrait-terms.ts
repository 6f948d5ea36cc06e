import { inks } from "../../movie/inks.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import { Channel } from "../../player/sprite/channel.ts";
import { paintSprites } from "../host/stage.ts";
import { Image } from "../image/image.ts";
import { MemberBase, playerOf, slotOf } from "./member-base.ts";

/** The terms of a member that has no pixels of its own, but can be drawn. */
export abstract class PortraitTerms extends MemberBase {
  get image(): Image {
    return portrait(playerOf(this), slotOf(this));
  }

  get picture(): Image {
    return this.image;
  }
}

function portrait(player: Player, slot: CastMember): Image {
  const { width, height, regH, regV } = slot.extent;
  const ink = slot.data.type === "text" ? inks.backgroundTransparent : inks.copy;
  const sprite = Object.assign(new Channel(0), { member: slot, locH: regH, locV: regV, ink });
  const color = slot.data.type === "field" || slot.data.type === "button" ? "#ffffff" : "transparent";
  return new Image(paintSprites(player, [sprite], width, height, color), 32, { shared: false });
}
