import { CastIndex } from "../../../editing/cast-index.ts";
import type { MovieData } from "../../../runtime/movie/data.ts";
import { inks } from "../../../runtime/movie/inks.ts";
import { USUAL_LOOK } from "../../../runtime/movie/usual-look.ts";
import type { Channel } from "../../../runtime/player/sprite/channel.ts";
import type { Appearance } from "../../../runtime/player/sprite/tween.ts";

/** How the sprite on the stage differs from what the score says of it, in words. */
export function scriptChanges(data: MovieData, sprite: Channel, scored: Appearance): string | undefined {
  const look = { ...USUAL_LOOK, ...scored };
  const [h, v] = look.loc ?? [0, 0];
  const member = look.member ? CastIndex.of(data).find(look.member) : undefined;
  const differences = {
    member: member && (sprite.member?.number !== member.number || sprite.member.library.number !== member.library),
    size: `${sprite.size}` !== `${look.size}`,
    ink: sprite.ink !== inks[look.ink ?? "copy"],
    blend: sprite.blend !== (look.blend ?? 100),
    colours: sprite.foreColor !== (look.foreColor ?? 255) || sprite.backColor !== (look.backColor ?? 0),
    rotation: sprite.rotation !== (look.rotation ?? 0),
    text:
      member &&
      "text" in member.data &&
      sprite.member?.textData?.text !== member.data.text &&
      sprite.member?.number === member.number,
  };
  const changed = Object.entries(differences).flatMap(([name, differs]) => (differs ? name : []));
  const sentences = [
    (sprite.locH !== h || sprite.locV !== v) &&
      `A script has moved this sprite to ${sprite.locH}, ${sprite.locV}, so the score's place, ${h}, ${v}, is not what you see.`,
    changed.length > 0 && `A script has changed its ${new Intl.ListFormat("en-GB").format(changed)}.`,
    !sprite.visible && "A script has hidden it.",
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}
