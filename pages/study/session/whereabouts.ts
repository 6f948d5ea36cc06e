/** Tells whether a replay in an edited movie has come to where the movie was. */
import { type Player, Script } from "exitframe";
import { clipped } from "./message-log.ts";
import { groupOf, inspect, instanceGroup } from "./snapshot.ts";

export interface Whereabouts {
  readonly movie: string;
  readonly frame: number;
  /** The last marker at or before the frame, and how far before. */
  readonly marker?: readonly [name: string, distance: number];
  readonly hasEnded: boolean;
  /** The globals, and the properties of the objects that they hold, as `put` prints them. */
  readonly values: ReadonlyMap<string, string>;
}

export interface Detour {
  /** If not, it is in the same frame with other values. */
  readonly isElsewhere: boolean;
  readonly text: string;
}

export function whereaboutsOf(player: Player): Whereabouts {
  const { frame, movie, firstMovie, score } = player;
  const marker = score.markers.findLast((each) => each.frame <= frame);
  const values = inspect(player, () => {
    const globals = player.globals.entries();
    const properties = globals.flatMap(([global, value]) =>
      (value instanceof Script ? instanceGroup(player, "", value).values : []).map(
        ([name, text]) => [`${global}.${name}`, text] as const,
      ),
    );
    return new Map([...groupOf("", globals).values, ...properties]);
  });
  return {
    movie: movie === firstMovie ? "" : (movie.data.title ?? movie.data.movieName ?? "another movie"),
    frame,
    marker: marker && [marker.name, frame - marker.frame],
    hasEnded: player.finished,
    values,
  };
}

function placeOf({ movie, frame, marker, hasEnded }: Whereabouts): string {
  const words = [`frame ${frame}`, marker?.[1] === 0 && `("${marker[0]}")`, movie && `of ${movie}`];
  return (hasEnded ? "its end, in " : "") + words.filter(Boolean).join(" ");
}

/** A frame that has been renumbered, or has a new marker, is the same frame. */
export function detourOf(was: Whereabouts, now: Whereabouts): Detour | undefined {
  const isSameFrame = was.frame === now.frame || (was.marker && was.marker.join() === now.marker?.join());
  if (!isSameFrame || was.movie !== now.movie || was.hasEnded !== now.hasEnded)
    return { isElsewhere: true, text: `Your input now leads to ${placeOf(now)}. The movie was at ${placeOf(was)}.` };
  const names = new Set([...was.values.keys(), ...now.values.keys()]);
  const [name, ...others] = [...names].filter((each) => was.values.get(each) !== now.values.get(each));
  if (name === undefined) return undefined;
  const [before, after] = [was, now].map(({ values }) => clipped(values.get(name) ?? "<Void>", 40));
  const change = before === after ? "differs" : `is ${after}, and was ${before}`;
  const more =
    others.length > 0 ? ` ${others.length} more ${others.length > 1 ? "values differ" : "value differs"}.` : "";
  return { isElsewhere: false, text: `Your input leads to the same frame, but ${name} ${change}.${more}` };
}
