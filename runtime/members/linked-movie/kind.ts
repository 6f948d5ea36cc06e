import { inkNumbered } from "../../imaging/inks.ts";
import type { MemberOf } from "../../movie/data.ts";
import type { Movie } from "../../movie/movie.ts";
import { Guest } from "../../player/guest.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import type { Player } from "../../player/player.ts";
import type { Work } from "../../player/scheduler.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { boundsOf } from "../../player/sprite/geometry.ts";
import { ownMovie } from "../../script/host/own-folder.ts";
import { change, dataOf, MemberBase } from "../../script/member/member-base.ts";
import { constant, toBoolean } from "../../values/index.ts";

declare module "../../script/member/member.ts" {
  interface Member extends Omit<LinkedMovieTerms, "loop"> {}
}

export abstract class LinkedMovieTerms extends MemberBase {
  /** Whether a linked movie's own scripts run, from when a sprite next begins to show it. */
  get scriptsEnabled(): boolean {
    return dataOf<"linkedMovie">(this).scriptsEnabled ?? true;
  }
  set scriptsEnabled(enabled: boolean) {
    change(this, { scriptsEnabled: toBoolean(enabled) });
  }

  get loop(): boolean {
    return dataOf<"linkedMovie">(this).loop ?? true;
  }
  set loop(loop: boolean) {
    change(this, { loop: toBoolean(loop) });
  }
}

/** Each sprite of a linked movie has a player of its own, for as long as it shows that member. */
class LinkedMovies {
  private readonly playing = new Map<Channel, Guest>();

  constructor(private readonly player: Player) {}

  guestOf(sprite: Channel): Guest | undefined {
    const data = sprite.member?.data;
    if (data?.type !== "linkedMovie" || sprite.kindState) return sprite.kindState as Guest | undefined;
    const { player } = this;
    const movie = ownMovie(data.fileName);
    if (!movie)
      return void player.warn(`Member "${sprite.member?.title}" shows nothing: there is no movie "${data.fileName}".`);
    const guest = new Guest(player.host ?? player, constant(asLinked(movie, data)));
    this.playing.get(sprite)?.leave();
    this.playing.set(sprite, guest);
    sprite.kindState = guest;
    guest.catchUp();
    return guest;
  }

  // biome-ignore lint/correctness/useYield: it is work for each drawing of the stage, and never waits.
  *follow(): Work {
    for (const [sprite, guest] of this.playing) {
      if (sprite.kindState !== guest && this.playing.delete(sprite)) guest.leave();
    }
    for (const sprite of this.player.channels.sprites) {
      const guest = sprite.member?.data.type === "linkedMovie" ? this.guestOf(sprite) : undefined;
      if (guest) guest.area = sprite.visible && !this.player.host ? boundsOf(sprite) : undefined;
    }
  }
}

/** Another movie, which plays inside a sprite. */
export const linkedMovie: MemberKind = {
  lingoType: () => "movie",
  isCentred: true,
  terms: [LinkedMovieTerms],
  onShow: (_, player) =>
    void player.beforeDraw.set(
      "linkedMovies",
      constant(() => player.part(LinkedMovies).follow()),
    ),
  playerOf: (sprite, player) => player.part(LinkedMovies).guestOf(sprite),
  draw(surface, { kindState, width, height, ink }, _, { drawGuest }) {
    const { hidesBackground, outlines } = inkNumbered(ink);
    if (kindState) drawGuest(surface, kindState as Guest, [0, 0, width, height], !hidesBackground && !outlines);
  },
};

function asLinked(movie: Movie, { loop = true, scriptsEnabled = true }: MemberOf<"linkedMovie">): Movie {
  const data = { ...movie.data, loop };
  if (scriptsEnabled) return { ...movie, data };
  return {
    ...movie,
    scripts: new Map(),
    data: { ...data, score: data.score.map((span) => ({ ...span, behaviors: [] })) },
  };
}
