import { LingoError, useValueState } from "../values/index.ts";
import type { Player } from "./player.ts";

let current: Player | undefined;

/** The player whose handler is running. It is what lets scripts say `sprite(1)` with no context object. */
export function running(): Player {
  if (!current) throw new LingoError("No movie is running here. Call this from a handler, or inside player.run().");
  return current;
}

export function runningIfAny(): Player | undefined {
  return current;
}

export function whileRunning<T>(player: Player, action: () => T): T {
  const outer = current;
  const outerState = useValueState(player.valueState);
  current = player;
  try {
    return action();
  } finally {
    current = outer;
    useValueState(outerState);
  }
}
