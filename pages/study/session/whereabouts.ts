/** Tells whether a replay in an edited movie has come to where the movie was. */
import { List, type Player, PropList, Script, type Value } from "exitframe";
import { lingoName } from "../../../runtime/player/scripts/handlers.ts";
import { clipped } from "./message-log.ts";
import { groupOf, inspect } from "./snapshot.ts";

export interface Whereabouts {
  readonly movie: string;
  readonly frame: number;
  /** The last marker at or before the frame, and how far before. */
  readonly marker?: readonly [name: string, distance: number];
  readonly hasEnded: boolean;
  /** The globals and all that they hold, as `put` prints them, by names such as `gHero.pAt[#row]`. */
  readonly values: ReadonlyMap<string, string>;
}

export interface Detour {
  /** If not, it is in the same frame with other values. */
  readonly isElsewhere: boolean;
  readonly text: string;
}

const MOST_VALUES = 50_000;

/** Nearest to the globals first. */
function valuesOf(player: Player): Map<string, string> {
  const [values, seen] = [new Map<string, string>(), new Set<unknown>()];
  const waiting: (readonly [string, Value])[] = player.globals.entries();
  const textOf = (value: Value): string => groupOf("", [["", value]]).values[0]?.[1] ?? "";
  const partsOf = (value: Value): (readonly [string, Value])[] | undefined => {
    if (value instanceof PropList) return value.entries().map(([key, each]) => [`[${textOf(key)}]`, each]);
    if (value instanceof Script) return Object.entries(value).map(([name, each]) => [`.${lingoName(name)}`, each]);
    // A list of plain values reads better whole.
    const isNested = value instanceof List && (value.count > 20 || [...value].some((each) => typeof each === "object"));
    return isNested ? [...value].map((each, index) => [`[${index + 1}]`, each]) : undefined;
  };
  for (const [name, value] of waiting) {
    if (seen.has(value)) continue;
    const parts = partsOf(value);
    if (parts) seen.add(value);
    else values.set(name, textOf(value));
    for (const [step, each] of parts?.slice(0, Math.max(0, MOST_VALUES - waiting.length)) ?? [])
      waiting.push([clipped(name + step, 200), each]);
  }
  return values;
}

export function whereaboutsOf(player: Player): Whereabouts {
  const { frame, movie, firstMovie, score } = player;
  const marker = score.markers.findLast((each) => each.frame <= frame);
  const values = inspect(player, () => valuesOf(player));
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
