import type { ScriptClass } from "../../movie/movie.ts";

export interface NetRequest {
  /** The number that the script was given, counting from 1. */
  readonly id: number;
  readonly url: string;
  /** Only a POST has these. */
  readonly body?: string;
  readonly contentType?: string;
}

/** Where a page keeps a movie's preferences and files. It tells its visitor when it has no room. */
export interface SaveStorage {
  /** False leaves the earlier value as it was. */
  keep(name: string, value: string): boolean;
  hasRoom(characters: number): boolean;
  tell(text: string): void;
}

/** What lies around a movie. Without any of it, the movie is a projector with no network. */
export interface Host {
  /** `the runMode`. By default, "Plugin" for a movie that came from a .dcr file, and "Projector" for any other. */
  readonly runMode?: string;
  /** `the moviePath`. An address that starts with it is read from the movie's own folder. By default, "/". */
  readonly moviePath?: string;
  /** Replaces entries of `the environment`. */
  readonly environment?: Readonly<Record<string, string | number>>;
  /** What the wall clock shows when the movie starts, such as "2001-10-31T09:30:00". By default, the start of 2000. */
  readonly date?: string;
  /** Xtras and XObjects, by name. Methods are their handlers, and static methods are commands for the whole movie. */
  readonly xtras?: Readonly<Record<string, ScriptClass>>;
  /**
   * Asked for each address outside the movie's folder. Return true to take the request, and answer it later with
   * `player.input({ kind: "response", id, status, text })`. Any other request fails, as it would offline.
   */
  readonly onRequest?: (request: NetRequest) => boolean;
  /** Asked by `goToNetPage`. Return true if the page was opened. */
  readonly onNavigate?: (url: string, target: string) => boolean;
  /** Called by `alert`. By default, the text is a warning. */
  readonly onAlert?: (text: string) => void;
  /** Called by `externalEvent`. */
  readonly onExternalEvent?: (text: string) => void;
  /** @internal */
  readonly storage?: SaveStorage;
  /** @internal Told of each address for which a script wants a picture, a sound, a cast or a movie. */
  readonly onFileSought?: (address: string, isMovie?: boolean) => void;
  /** @internal As `onRequest`, for a host that has the movie's own folder on a server. It is asked first. */
  readonly takesOwnRequest?: (request: NetRequest) => boolean;
  /** Called each time that Director would draw the stage: once a frame, and on `updateStage`. */
  readonly onDraw?: () => void;
}
