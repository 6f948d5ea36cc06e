/** One mute for the gallery's games. Each has it as its own "sound" preference, and this keeps those alike. */
import type { Stage } from "exitframe/web";
import { Stored } from "../../runtime/web/stored.ts";

const LOOK_MS = 50;

/** Until a switch is first moved, each game goes by its own. */
const shared = new Stored("gallery:sound", 1, (value): value is string => value === "on" || value === "off");

/** Returns what stops it. `onChange` hears of the choice at first, and when it changes. */
export function shareSound(stage: Stage, onChange?: (isOn: boolean) => void): () => void {
  let own = stage.player.prefs.get("sound");
  let told: boolean | undefined;
  let seen: string | undefined;
  const follow = (): void => {
    const now = stage.player.prefs.get("sound");
    if (now !== own && now !== undefined && shared.write(now)) seen = now;
    own = now;
    const chosen = shared.read();
    if (chosen && (chosen !== seen || own === undefined) && !stage.player.error) setSound(stage, chosen === "on");
    [own, seen] = [stage.player.prefs.get("sound"), chosen];
    if (told !== (own !== "off")) onChange?.(own !== "off");
    told = own !== "off";
  };
  follow();
  const timer = setInterval(follow, LOOK_MS);
  return () => clearInterval(timer);
}

export function setSound({ player }: Stage, isOn: boolean): void {
  player.input({ kind: "pref", name: "sound", value: isOn ? "on" : "off" });
}
