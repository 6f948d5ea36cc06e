/** A click that was on a sprite goes with it, when an edit gives that sprite another place in the score. */
import type { Movie, Player, TimedInput } from "exitframe";
import { ScoreIndex } from "../../../editing/score-index.ts";
import { MOUSE_HANDLERS } from "../../../runtime/player/input/mouse.ts";
import { handlerOwner } from "../../../runtime/player/scripts/handlers.ts";
import type { Channel } from "../../../runtime/player/sprite/channel.ts";
import { appearanceAt } from "../../../runtime/player/sprite/tween.ts";
import { inspect } from "./snapshot.ts";

/** What an input was aimed at, when it was first played. */
export interface Aim {
  /** Its place among the movies of the title. */
  readonly movie: number;
  readonly channel: number;
  readonly frame: number;
  /** Those of the span. With any others, it may be another span that is there now. */
  readonly frames: readonly [number, number];
  /** From the sprite's registration point. */
  readonly offset: readonly [number, number];
}

/** An input that has been played and was aimed at nothing has an entry too. */
const aims = new WeakMap<TimedInput, Aim | null>();

function moviesFrom(movie: Movie): Movie[] {
  return [movie, ...[...(movie.movies?.values() ?? [])].flatMap(moviesFrom)];
}

/** As the player's own test, which may make a member's script an instance and so cannot be asked ahead of it. */
function takesMouse({ behaviors, member, moveable }: Channel): boolean {
  const answers = (script: unknown): boolean =>
    typeof script === "object" && script !== null && MOUSE_HANDLERS.some((key) => handlerOwner(script, key));
  return moveable || member?.scriptFile !== undefined || behaviors.items.some(answers);
}

/** Call it just before the player is given the input. */
export function noteAim(player: Player, input: TimedInput): void {
  if (!("x" in input) || aims.has(input)) return;
  const sprite = inspect(player, () => player.mouse.spriteAt(input.x, input.y, takesMouse));
  const [h, v] = (sprite?.span && appearanceAt(sprite.span, player.frame).loc) ?? [0, 0];
  // A sprite that a script has moved may stay where it is, whatever the score says.
  if (!sprite?.span || sprite.locH !== h || sprite.locV !== v) aims.set(input, null);
  else {
    const movie = moviesFrom(player.firstMovie).indexOf(player.movie);
    const { frames } = sprite.span;
    aims.set(input, { movie, channel: sprite.number, frame: player.frame, frames, offset: [input.x - h, input.y - v] });
  }
}

export function aimOf(input: TimedInput): Aim | null | undefined {
  return aims.get(input);
}

/** The inputs, each where its sprite is in this version of the movie. */
export function aimedAgain(
  first: Movie,
  inputs: readonly TimedInput[],
  aimed: readonly ReturnType<typeof aimOf>[],
): TimedInput[] {
  const movies = moviesFrom(first);
  return inputs.map((input, at) => {
    const aim = aimed[at];
    const data = aim && movies[aim.movie]?.data;
    const span = aim && data && ScoreIndex.of(data).at(aim)?.span;
    const loc = aim && span && `${span.frames}` === `${aim.frames}` && (appearanceAt(span, aim.frame).loc ?? [0, 0]);
    const moved = aim && loc ? { ...input, x: loc[0] + aim.offset[0], y: loc[1] + aim.offset[1] } : input;
    if (aim !== undefined) aims.set(moved, aim);
    return moved;
  });
}
