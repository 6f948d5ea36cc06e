/** One of the two runs of a comparison: what can be seen and heard of it. */
import type { Movie, SourcePlace } from "../../runtime/movie/movie.ts";
import type { Recording } from "../../runtime/player/input/recording.ts";
import { Player } from "../../runtime/player/player.ts";
import { ScriptError } from "../../runtime/player/scripts/script-error.ts";
import type { Channel } from "../../runtime/player/sprite/channel.ts";
import type { TraceEvent } from "../../runtime/player/trace.ts";
import { runningLine } from "../node/running-line.ts";

/** What decides how a sprite looks, besides its member's own contents. */
export const looks = [
  "member",
  "locH",
  "locV",
  "locZ",
  "size",
  "quad",
  "ink",
  "blend",
  "foreColor",
  "backColor",
  "rotation",
  "skew",
  "flipH",
  "flipV",
  "lineSize",
  "visible",
] as const satisfies (keyof Channel)[];

export type Look = (typeof looks)[number];

export function lookOf(channel: Channel | undefined, look: Look): string | number | boolean {
  if (!channel) return "nothing";
  if (look === "member") return channel.member ? JSON.stringify(channel.member.title) : "nothing";
  if (look === "size") return `${channel.width} by ${channel.height}`;
  return (look === "quad" ? channel.quad?.corners.join(" ") : channel[look]) ?? "unset";
}

/** What an event means to someone who plays the movie. Which handlers ran is no part of that. */
function deedOf(event: TraceEvent): string | undefined {
  switch (event.kind) {
    case "frame":
      return `goes to frame ${event.frame}`;
    case "movie":
      return `goes to the movie ${JSON.stringify(event.name)}`;
    case "sound":
      return `plays ${JSON.stringify(event.member)} in sound channel ${event.soundChannel}`;
    case "text":
      return `sets the text of ${JSON.stringify(event.member)} to ${JSON.stringify(event.text)}`;
    case "put":
    case "alert":
    case "announce":
      return `${event.kind === "put" ? "puts" : `${event.kind}s`} ${JSON.stringify(event.text)}`;
    case "error":
      return "hands an error to its alertHook";
    case "stop":
      return "stops";
    default:
      return undefined;
  }
}

export class WatchedRun {
  readonly player: Player;
  /** What it did during the last step. */
  deeds: string[] = [];
  /** For each of those, the line that did it, if the run `findsPlaces`. */
  places: (SourcePlace | undefined)[] = [];
  /** The line that last set the look that is being followed. */
  lastSetter: SourcePlace | undefined;
  readonly #texts = new Map<string, string>();

  constructor(movie: Movie, recording: Recording, findsPlaces = false) {
    this.player = new Player(movie, {
      ...recording,
      record: false,
      onPref: (name, value) =>
        this.#note(`saves ${JSON.stringify(value)} as the preference ${JSON.stringify(name)}`, findsPlaces),
    });
    this.player.observe((event) => {
      // To set a text to what it was is to do nothing.
      if (event.kind === "text" && this.#texts.get(event.member) === event.text) return;
      if (event.kind === "text") this.#texts.set(event.member, event.text);
      const deed = deedOf(event);
      if (deed !== undefined) this.#note(deed, findsPlaces);
    });
  }

  #note(deed: string, findsPlace: boolean): void {
    this.deeds.push(deed);
    this.places.push(findsPlace ? runningLine(this.player.movie) : undefined);
  }

  step(ms: number): void {
    [this.deeds, this.places] = [[], []];
    try {
      this.player.advance(ms);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      this.deeds.push("stops at a script error");
      this.places.push(error.places[0]);
    }
  }

  /** From now on, notes each line that sets one look of a sprite. */
  follow(number: number, look: Look): void {
    const channel = this.player.channels.get(number);
    if (!channel || Object.getOwnPropertyDescriptor(channel, look)?.set) return;
    let held: unknown = channel[look];
    Object.defineProperty(channel, look, {
      get: () => held,
      set: (value: unknown) => {
        held = value;
        this.lastSetter = runningLine(this.player.movie);
      },
    });
  }
}
