import { LingoError, refillBudget } from "../../values/index.ts";
import type { Player } from "../player.ts";
import { isWaiting, type Work } from "../scheduler.ts";
import type { Input, Response } from "./input.ts";

/** Hands input to the part of the player that it is for, and lets the movie answer it before time moves on. */
export function receive(player: Player, input: Exclude<Input, Response>): void {
  const { mouse, keyboard, scheduler } = player;
  switch (input.kind) {
    case "click":
    case "rightclick": {
      const right = input.kind === "rightclick";
      receive(player, { ...input, kind: right ? "rightdown" : "down" });
      // Where it went down, since the press may have moved or removed the sprite that it was aimed at.
      mouse.receive(right ? "rightup" : "up", { x: mouse.x, y: mouse.y }, input.pointer);
      break;
    }
    case "key":
      receive(player, { ...input, kind: "keydown" });
      keyboard.receive(input.key, false);
      break;
    case "keydown":
    case "keyup":
      keyboard.receive(input.key, input.kind === "keydown");
      break;
    case "cancel":
      mouse.cancel(input.pointer);
      break;
    case "param":
    case "pref":
      (input.kind === "pref" ? player.prefs : player.params).set(input.name.toLowerCase(), input.value);
      break;
    // The attempt itself has looked for it.
    case "unsaved":
      return;
    case "flash": {
      const sprite = player.channels.get(input.sprite);
      sprite.member?.kind.receive?.(sprite, player, input);
      return;
    }
    case "command":
      scheduler.interrupt(command(player, input.text));
      break;
    default:
      mouse.receive(input.kind, input, input.pointer);
  }
  scheduler.wake();
  scheduler.runUntil(scheduler.now);
}

/** A mistake in the Message window is reported, and the movie plays on. */
export function* command(player: Player, text: string): Work {
  const { lingo } = player.movie;
  try {
    if (!lingo) throw new LingoError("This movie was loaded without the Lingo compiler.");
    // The clock may not have moved since the last command, which is no sign of an endless loop.
    refillBudget();
    const result = lingo.do(text);
    if (isWaiting(result)) yield* player.messages.drive(result);
    yield* player.scheduler.finishParked();
  } catch (thrown) {
    if (thrown instanceof Error) player.report({ kind: "warning", text: thrown.message });
  }
}
