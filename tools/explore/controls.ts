/** The sprites that answer a click, and what a click on one can be seen to do. */
import { CLICK_HANDLERS } from "../../runtime/player/input/mouse.ts";
import type { Player } from "../../runtime/player/player.ts";
import type { Channel } from "../../runtime/player/sprite/channel.ts";
import { boundsOf, isOffStage } from "../../runtime/player/sprite/geometry.ts";
import { Compound, LingoObject, type Value } from "../../runtime/values/index.ts";

export interface Control {
  /** Such as `sprite 4, "play button", with Start`. */
  readonly id: string;
  readonly sprite: Channel;
}

export type Effect = "nothing" | "sound" | "change";

/** The outcome of playing on from one moment twice: with a control used, and with the mouse only over it. */
export interface Trial {
  readonly movie: string;
  readonly control: string;
  readonly effect: Effect;
  /** Where it was tried. */
  readonly moment: string;
  readonly frame: number;
}

/** How deep into lists and objects a change is looked for, and through how many values. */
const [DEEPEST, MOST_VALUES] = [4, 20_000];

export function controlsOn(player: Player): Control[] {
  const { mouse, scripts, movie } = player;
  return player.channels.sprites.flatMap((sprite) => {
    const { member, span, behaviors } = sprite;
    if (!member || !sprite.visible || !mouse.answers(sprite, CLICK_HANDLERS) || isOffStage(sprite, movie.data.stage))
      return [];
    const names = behaviors.items.flatMap((each) => (typeof each === "object" && scripts.nameOf(each)) || []);
    // The score's member names it, since a button changes its own as the mouse comes and goes.
    const shown = names.length === 0 ? member.title : span?.member && [span.member].flat()[0];
    const parts = [
      `sprite ${sprite.number}`,
      shown && `"${shown}"`,
      names.length > 0 && `with ${[...new Set(names)].join(" and ")}`,
    ];
    return { id: parts.filter(Boolean).join(", "), sprite };
  });
}

/** The stage and the globals, as a text that differs if they do. */
export function outlookOf(player: Player): string {
  const sprites = [player, ...player.guests].flatMap((each) =>
    each.displayList().map((sprite) => {
      const { member, blend, ink, foreColor, backColor } = sprite;
      return [
        member?.title,
        member?.textData?.text,
        member?.raster?.revision,
        boundsOf(sprite),
        blend,
        ink,
        foreColor,
        backColor,
      ];
    }),
  );
  const values: unknown[] = [];
  const note = (value: Value, depth: number): void => {
    const parts = value instanceof Compound ? value.parts : value instanceof LingoObject ? Object.values(value) : [];
    if (parts.length === 0)
      values.push(
        typeof value === "object" && !(value instanceof LingoObject)
          ? value.valueOf()
          : typeof value === "object" || value,
      );
    for (const part of depth < DEEPEST ? parts : []) if (values.length < MOST_VALUES) note(part, depth + 1);
  };
  for (const [, value] of player.globals.entries()) note(value, 0);
  const { frame, cursor, keyboard, sounds } = player;
  const volumes = sounds.voices.map(({ volume }) => volume);
  return player.run(() =>
    [frame, cursor, keyboard.focus?.number, sounds.enabled, sounds.level, volumes, sprites, values].join(),
  );
}
