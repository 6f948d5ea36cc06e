import { LimitError, LingoObject, symbol, toBoolean, type Value } from "../../values/index.ts";
import type { Player } from "../player.ts";
import { answererFor } from "./handlers.ts";
import { placesNotedFor, type ScriptError } from "./script-error.ts";

/** What Director showed in a dialog: alerts and script errors. The movie's `alertHook` hears of each first. */
export class Alerts {
  /** `the alertHook`. */
  hook: Value = 0;
  private isInHook = false;

  constructor(private readonly player: Player) {}

  alert(text: string): void {
    if (this.hookTakes("Alert", text, "alert")) return;
    const { player } = this;
    const { onAlert, onWarning } = player.options;
    player.report({ kind: "alert", text });
    if (onAlert) onAlert(text);
    else onWarning?.(`alert: ${text}`);
  }

  /** Whether the movie goes on after an error, as it did when someone answered Director's "Continue?". */
  survives(error: ScriptError): boolean {
    const { player } = this;
    const { onScriptError } = player.options;
    // A script that went past a limit would do so again in each frame.
    if (error.cause instanceof LimitError) return false;
    const isTaken = this.hookTakes("Script runtime error", error.message, "script");
    if (!isTaken && !onScriptError) return false;
    player.report({ kind: "error", text: error.message });
    if (!isTaken) onScriptError?.(this.placed(error));
    return true;
  }

  /** Fills in the lines of the movie's scripts that the error came from. */
  placed(error: ScriptError): ScriptError {
    const { cause } = error;
    if (cause instanceof Error && error.places.length === 0)
      error.places = placesNotedFor(cause) ?? this.player.movie.locate?.(cause) ?? [];
    return error;
  }

  private hookTakes(title: string, text: string, cause: string): boolean {
    const { hook } = this;
    if (this.isInHook || !(hook instanceof LingoObject) || !answererFor(hook, "alerthook")) return false;
    const { scheduler, messages } = this.player;
    this.isInHook = true;
    try {
      const delivery = messages.event("alertHook", undefined, [title, text, symbol(cause)]);
      return toBoolean(scheduler.start(messages.toObjects(delivery, hook)));
    } finally {
      this.isInHook = false;
    }
  }
}
