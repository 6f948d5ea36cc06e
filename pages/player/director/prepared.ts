/** A Director file that is ready to play. It is plain data, so that a worker can make it and a browser can keep it. */
import type { StoredPicture } from "../../../importer/members/stored-picture.ts";
import type { MovieData } from "../../../runtime/movie/data.ts";

export interface PreparedMovie {
  readonly data: MovieData;
  /** These three are by each member's `file`. A script is its compiled code. */
  readonly scripts: ReadonlyMap<string, string>;
  readonly pictures: ReadonlyMap<string, StoredPicture>;
  readonly media: ReadonlyMap<string, Uint8Array>;
  /** The text files that scripts read, by the `nameKey` of their paths. */
  readonly texts: Readonly<Record<string, string>>;
  readonly movies: ReadonlyMap<string, PreparedMovie>;
}

export interface Prepared {
  readonly movie: PreparedMovie;
  /** The keys that its scripts test for, and the parameters that they ask for. */
  readonly keys: readonly string[];
  readonly asksFor: readonly string[];
  /** The pictures and sounds that its scripts name in full. */
  readonly names: readonly string[];
  /** Whether the first movie's own scripts save anything. Only then is its `id` the same whatever else came with it. */
  readonly savesItself: boolean;
}
