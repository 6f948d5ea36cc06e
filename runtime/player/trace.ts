/** The levels of Director's message path, and the objects that are addressed directly. */
export type Level = "primary" | "sprite" | "member" | "frame" | "movie" | "object";

export type Happening =
  /** The playhead came to another frame. */
  | { kind: "frame"; marker?: string }
  /** A message set out, whether or not anything handles it. `depth` counts the handlers that it is sent from. */
  | { kind: "message"; message: string; channel?: number; depth: number }
  /** A handler is about to run. */
  | { kind: "event"; event: string; channel?: number; script?: string; level: Level; depth: number }
  /** The playhead went to another movie. */
  | { kind: "movie"; name: string }
  | { kind: "member"; channel: number; member: string }
  | { kind: "sound"; member: string; soundChannel: number }
  | { kind: "text"; member: string; text: string }
  | { kind: "put"; text: string }
  | { kind: "alert"; text: string }
  /** A script error that the movie went on after. */
  | { kind: "error"; text: string }
  | { kind: "announce"; text: string }
  /** Something that Director would pass over in silence. */
  | { kind: "warning"; text: string }
  | { kind: "stop" };

/** One thing that happened, at `t` milliseconds. `guest` names the movie, if that plays in a window or a member. */
export type TraceEvent = { t: number; frame: number; guest?: string } & Happening;

export type Observer = (event: TraceEvent) => void;
