/** Handing a preference or a file to the host. That it had no room is input like any other, so a replay meets the same. */
import type { SaveStorage } from "../../player/host/host.ts";
import type { Player } from "../../player/player.ts";

/** Where files are among the preferences. */
export const FILE_PREFIX = "file:";

class Attempts {
  count = 0;
}

/** `player` is the stage's, which its guests share their preferences with. */
export function storageAgrees(player: Player, ask: (storage: SaveStorage) => boolean): boolean {
  const attempt = ++player.part(Attempts).count;
  const { storage, tape, inputs = tape?.inputs } = player.options;
  if (inputs?.some((input) => input.kind === "unsaved" && input.attempt === attempt)) return false;
  if (!storage || ask(storage)) return true;
  player.record({ kind: "unsaved", attempt }, player.time);
  return false;
}

/** Says whether it was saved. If not, the earlier value stays. */
export function save(player: Player, name: string, value: string): boolean {
  if (!storageAgrees(player, (storage) => storage.keep(name, value))) return false;
  player.prefs.set(name, value);
  player.options.onPref?.(name, value);
  return true;
}
