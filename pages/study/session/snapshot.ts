import { type Player, Script, type Value } from "exitframe";
import { whileRunning } from "../../../runtime/player/running.ts";
import { lingoName } from "../../../runtime/player/scripts/handlers.ts";
import { describe, refillBudget } from "../../../runtime/values/index.ts";
import { clipped } from "./message-log.ts";

/** Named values, as `put` prints them. */
export interface Group {
  readonly title: string;
  readonly values: readonly (readonly [name: string, text: string])[];
}

const mostGroups = 100;

/** Reads a player without disturbing it. */
export function inspect<T>(player: Player, read: () => T): T {
  refillBudget();
  return whileRunning(player, read);
}

export function groupOf(title: string, entries: readonly (readonly [string, Value])[]): Group {
  const textOf = (value: Value): string => {
    try {
      return clipped(describe(value), 400);
    } catch (error) {
      return `(${(error as Error).message})`;
    }
  };
  return { title, values: entries.map(([name, value]) => [name, textOf(value)]) };
}

export function instanceGroup(player: Player, place: string, instance: Script): Group {
  const properties = Object.entries(instance).filter(([name]) => name !== "spriteNum");
  return groupOf(
    `${player.scripts.nameOf(instance) ?? "Script"}, ${place}`,
    properties.map(([name, value]) => [lingoName(name), value]),
  );
}

/** The globals, the properties of each behaviour on the stage, and those of the objects that globals hold. */
export function snapshotOf(player: Player): Group[] {
  return inspect(player, () => {
    const globals = player.globals.entries();
    const instances = [
      ...[player.channels.frame, ...player.channels.sprites].flatMap(({ number, behaviors }) =>
        behaviors.items.map((behavior) => [number ? `on sprite ${number}` : "the frame script", behavior] as const),
      ),
      ...globals.map(([name, value]) => [`in ${name}`, value] as const),
    ];
    const groups = [groupOf("Globals", globals)];
    for (const [place, instance] of instances) {
      const group = instance instanceof Script && groups.length < mostGroups && instanceGroup(player, place, instance);
      if (group && group.values.length > 0) groups.push(group);
    }
    return groups;
  });
}
