import type { Player } from "exitframe";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { mediaFileOf } from "../../../runtime/movie/source.ts";
import { toneToWav } from "../../../runtime/movie/tone.ts";
import type { CastMember } from "../../../runtime/player/member/cast.ts";
import { Channel } from "../../../runtime/player/sprite/channel.ts";

const LONGEST_SIDE = 2048;

export function Thumbnail({ player, member }: { readonly player: Player; readonly member: CastMember }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  // An edit makes every member anew, and most look as they did.
  const look = JSON.stringify(member.data);
  useEffect(() => {
    const { width, height, regH, regV } = member.extent;
    const [across, down] = [Math.max(1, Math.min(width, LONGEST_SIDE)), Math.max(1, Math.min(height, LONGEST_SIDE))];
    const sprite = Object.assign(new Channel(1), { member, locH: regH, locV: regV });
    const raster = player.movie.paint?.(player, [sprite], across, down, player.stageColor);
    if (!raster || !canvas.current) return;
    Object.assign(canvas.current, { width: across, height: down });
    canvas.current
      .getContext("2d")
      ?.putImageData(new ImageData(new Uint8ClampedArray(raster.data), across, down), 0, 0);
  }, [look, member.raster]);
  return <canvas ref={canvas} />;
}

export function listen({ movie }: Player, { data }: CastMember): void {
  if (data.type !== "sound") return;
  const made = data.tone && URL.createObjectURL(new Blob([toneToWav(data.tone)], { type: "audio/wav" }));
  const audio = new Audio(made ?? movie.sounds.get(mediaFileOf(data) ?? ""));
  if (made) audio.onended = (): void => URL.revokeObjectURL(made);
  audio.play().catch(() => undefined);
}
