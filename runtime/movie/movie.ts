import type { LingoObject, Value } from "../values/index.ts";
import type { MovieData } from "./data.ts";
import type { Raster } from "./raster.ts";

export type ScriptClass = new () => LingoObject;

/** A place in a script's own source. */
export interface SourcePlace {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly handler?: string;
}

/** What only a compiler can do. The runtime never imports one; whoever loaded the Lingo hands these in. */
export interface LingoHooks {
  /** Runs statements, as `do` and the Message window do. Returns a generator if they wait. */
  do(statements: string, scope?: { locals: Record<string, Value>; me: Value }): unknown;
  value(expression: string, locals?: Record<string, Value>): Value;
  /** The class of a script whose text was set as the movie plays. It throws a `LingoError` for a syntax error. */
  compile(text: string, kind: "behavior" | "movieScript" | "parentScript", name: string): ScriptClass;
}

/** How a page is showing a player. */
export interface Viewing {
  readonly player: object;
  readonly paused: boolean;
  readonly speed: number;
  readonly volume: number;
  readonly muted: boolean;
  /** The screen's pixels for each of the stage's. */
  readonly scale: number;
}

/** Makes a part of the page match the player, before each drawing. `signal` tells it when the stage is destroyed. */
export type Follower = ((viewing: Viewing, signal: AbortSignal) => void) & { readonly engine?: Engine };

/** Code that a page fetches to show one type of member. A page with a loading screen can hold the movie for it. */
export interface Engine {
  readonly type: "flash";
  /** In bytes. */
  readonly download: { readonly size: number; readonly received: number };
  /** Settles when a stage's sprites of that type can be shown, or cannot. */
  readiness(viewing: Viewing): Promise<unknown> | undefined;
}

/** A movie, ready to play. It is never changed, so any number of players can share it. */
export interface Movie {
  /** `movie.json`, with the members of linked cast libraries filled in. */
  readonly data: MovieData;
  /** These three are keyed by each member's `file`. */
  readonly pictures: ReadonlyMap<string, Raster>;
  /** The address of each sound, Flash movie and video. Only a page needs them. */
  readonly sounds: ReadonlyMap<string, string>;
  readonly scripts: ReadonlyMap<string, ScriptClass>;
  /** The other movies that it can go to, by name. */
  readonly movies?: ReadonlyMap<string, Movie>;
  /** A text file of the movie's own folder, by its path from there in any letter case. */
  readonly readFile?: (path: string) => string | undefined;
  /** Draws sprites on a background, for `(the stage).image` and the image of a text. It needs a canvas. */
  paint?(player: object, sprites: object[], width: number, height: number, color: string): Raster;
  readonly lingo?: LingoHooks;
  /** What shows its Flash and video in a page. A build has these only if its movie needs them. */
  readonly followers?: readonly Follower[];
  /** Where in the movie's scripts an error was thrown, innermost first. */
  readonly locate?: (error: Error) => SourcePlace[];
}
