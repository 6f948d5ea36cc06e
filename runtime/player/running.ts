import { LingoError, useValueState, type Value } from "../values/index.ts";
import type { Player } from "./player.ts";

class Current {
  player: Player | undefined;
  /** Its `globals.values`, which compiled Lingo reads at nearly every call. */
  globals: readonly Value[] = [undefined];
}

export const current = /* @__PURE__ */ new Current();

/** The player whose handler is running. It is what lets scripts say `sprite(1)` with no context object. */
export function running(): Player {
  const { player } = current;
  return player === undefined ? refuse() : player;
}

function refuse(): never {
  throw new LingoError("No movie is running here. Call this from a handler, or inside player.run().");
}

/** Each term that changes only as time passes says here that it was read, so that a loop which watches it waits. */
export function notePoll(): void {
  const { scheduler } = running();
  scheduler.polledAt = scheduler.now;
}

export function runningIfAny(): Player | undefined {
  return current.player;
}

export function whileRunning<T>(player: Player, action: () => T): T {
  const { player: outer, globals } = current;
  const outerState = useValueState(player.valueState);
  current.player = player;
  current.globals = player.globals.values;
  try {
    return action();
  } finally {
    current.player = outer;
    current.globals = globals;
    useValueState(outerState);
  }
}
