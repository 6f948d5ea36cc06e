/** A movie as its score has it, with no script run: what Director's stage shows while the movie is stopped. */
import { type Movie, Player } from "exitframe";
import { inspect } from "./snapshot.ts";

/** A player that is never started. Flash and video are left as they are drawn without a page. */
export function stillPlayer(movie: Movie): Player {
  return new Player({ ...movie, followers: undefined });
}

export function showFrame(player: Player, frame: number): void {
  inspect(player, () => {
    player.playhead.frame = frame;
    player.palettes.follow();
    for (const channel of player.channels.sprites) {
      channel.span = player.score.sprites.at(channel.number, frame);
      player.channels.restore(channel);
    }
    player.revision++;
  });
}
