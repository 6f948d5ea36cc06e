/** A point that exploring has come to, and the way there. Moments form a tree, whose roots are starts of the movie. */
import type { TimedInput } from "../../runtime/player/input/input.ts";
import type { Recording } from "../../runtime/player/input/recording.ts";
import type { Player } from "../../runtime/player/player.ts";

/** Something that a player does, which leaves nothing held down. Its times count from its own start. */
export interface Gesture {
  readonly inputs: readonly TimedInput[];
  readonly ms: number;
}

export type Start = Omit<Recording, "inputs">;

export interface Fault {
  /** `file:line:column`, where that is known. */
  readonly place?: string;
  readonly message: string;
}

/** What no earlier moment had come to. */
export interface Finds {
  /** Slots of lines. */
  readonly lines: readonly number[];
  /** Frames, members, sounds, controls and warnings. */
  readonly sights: readonly string[];
  /** Lines that have run more often on the way here than on any other way, as slot and level. */
  readonly records: readonly (readonly [slot: number, level: number])[];
  /** Places of sprites and values of variables. */
  readonly states: readonly string[];
}

/** Plain data, so that one process can tell another of it. */
export interface Moment {
  readonly id: string;
  readonly parent?: string;
  /** The index of the start that it comes from. */
  readonly start: number;
  /** From its parent. */
  readonly gestures: readonly Gesture[];
  readonly clock: number;
  /** The movie, and the marker that the playhead is under. */
  readonly scene: string;
  /** The lines that first ran, and all that was seen, since its parent. */
  readonly lines: readonly number[];
  readonly sights: readonly string[];
  readonly finds: Finds;
  /** What was said, for each of the sights that it found which is a warning. */
  readonly warnings?: ReadonlyMap<string, Fault>;
  /** The movie has ended, or stopped at `fault`. */
  readonly isEnd: boolean;
  readonly fault?: Fault;
}

/** Throws as `advance` does. */
export function perform(player: Player, { inputs, ms }: Gesture): void {
  let clock = 0;
  for (const { t, ...input } of inputs) {
    player.advance(t - clock);
    player.input(input);
    clock = t;
  }
  player.advance(ms - clock);
}

/** Ends with a line at the last gesture's end, so that whoever replays it waits that long too. */
export function recordingOf(start: Start, gestures: readonly Gesture[]): Recording {
  const inputs: TimedInput[] = [];
  let clock = 0;
  for (const gesture of gestures) {
    for (const input of gesture.inputs) inputs.push({ ...input, t: clock + input.t });
    clock += gesture.ms;
  }
  if (inputs.at(-1)?.t !== clock) {
    const { x = 0, y = 0 } = inputs.findLast((input) => "x" in input) ?? {};
    inputs.push({ kind: "move", x, y, t: clock });
  }
  return { ...start, inputs };
}

const SHORTEST_PIECE_MS = 500;

/** Cuts a recording where nothing is held down. */
export function gesturesOf({ inputs }: Recording, msAfter: number): Gesture[] {
  const gestures: Gesture[] = [];
  const held = new Set<string>();
  let [from, piece]: [number, TimedInput[]] = [0, []];
  const cutAt = (t: number): void => {
    gestures.push({ inputs: piece, ms: t - from });
    [from, piece] = [t, []];
  };
  for (const input of inputs) {
    if (held.size === 0 && input.t - from >= SHORTEST_PIECE_MS) cutAt(input.t);
    piece.push({ ...input, t: input.t - from });
    const name = "key" in input ? input.key : "mouse";
    if (input.kind.endsWith("down")) held.add(name);
    else if (/up$|cancel/.test(input.kind)) held.delete(name);
  }
  cutAt((inputs.at(-1)?.t ?? 0) + msAfter);
  return gestures;
}
