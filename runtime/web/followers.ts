/** Keeps something in the page, such as a video element, for each sprite that needs one. */
import type { Timeline } from "../members/placeholder/timeline.ts";
import type { Follower, Viewing } from "../movie/movie.ts";
import type { Player } from "../player/player.ts";
import type { Channel } from "../player/sprite/channel.ts";

export type PageViewing = Viewing & { readonly player: Player };

export interface SpriteMedia {
  follow(sprite: Channel, viewing: PageViewing): void;
  /** The page may have been hidden, and then is not followed. */
  hide?(): void;
  destroy(): void;
}

/** Each sprite has a decoder of its own, so those past this many of one type only show a label. */
const MOST_SPRITES = 32;

export function spriteFollower<T extends Timeline>(
  type: string,
  playbackOf: (sprite: Channel, player: Player) => T,
  create: (playback: T, sprite: Channel, player: Player) => SpriteMedia,
): Follower {
  const byStage = new WeakMap<Viewing, Map<T, SpriteMedia>>();
  return (viewing, signal) => {
    const { player } = viewing as PageViewing;
    const shown = byStage.get(viewing) ?? new Map<T, SpriteMedia>();
    if (!byStage.has(viewing)) {
      byStage.set(viewing, shown);
      const forAll = (action: (media: SpriteMedia) => void) => (): void => shown.forEach(action);
      signal.addEventListener(
        "abort",
        forAll((media) => media.destroy()),
      );
      document.addEventListener(
        "visibilitychange",
        forAll((media) => media.hide?.()),
        { signal },
      );
    }
    const sprites = player.error ? [] : player.channels.sprites.filter(({ member }) => member?.data.type === type);
    const wanted = new Map(sprites.slice(0, MOST_SPRITES).map((sprite) => [playbackOf(sprite, player), sprite]));
    for (const sprite of sprites.slice(MOST_SPRITES)) playbackOf(sprite, player).isFollowed = false;
    for (const [playback, media] of shown) {
      if (wanted.has(playback)) continue;
      media.destroy();
      shown.delete(playback);
    }
    for (const [playback, sprite] of wanted) {
      if (!shown.has(playback)) {
        playback.isFollowed = true;
        shown.set(playback, create(playback, sprite, player));
      }
      shown.get(playback)?.follow(sprite, viewing as PageViewing);
    }
  };
}

export async function fetchMedia({ member }: Timeline, player: Player): Promise<Blob> {
  const { file } = member.data as { file: string };
  const response = await fetch(player.movie.sounds.get(file) ?? file);
  if (!response.ok) throw new Error(`${file} could not be fetched`);
  return response.blob();
}

/** The sprite shows a label from now on, and its timeline runs on. */
export function fail(playback: Timeline, player: Player, cause: unknown): void {
  [playback.isFollowed, playback.picture] = [false, undefined];
  player.revision++;
  // Not a warning of the player's, which would be in the trace of this run but not of its replay.
  player.options.onWarning?.(
    `Member "${playback.member.title}" does not play: ${(cause as Error).message.replace(/\.$/, "")}.`,
  );
}
