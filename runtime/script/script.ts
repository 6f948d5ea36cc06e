import { running, runningIfAny } from "../player/running.ts";
import { TAKES_ME } from "../player/scripts/handlers.ts";
import { makeRaw, noteMade } from "../player/scripts/raw.ts";
import { LingoObject, type PropList, unexpected, type Value } from "../values/index.ts";
import { type Sprite, sprite } from "./sprite/sprite.ts";

/** A key that no Lingo name can reach. */
export const GAINED: unique symbol = Symbol("gained properties");

/** Properties are fields and handlers are methods. Messages find handlers by name, ignoring case. */
export abstract class Script extends LingoObject {
  /** @internal The properties that `setaProp` has added to this instance, beyond its fields. */
  declare [GAINED]?: PropList;

  constructor() {
    super();
    noteMade(this);
    runningIfAny()?.messages.expectHandlers(new.target);
  }

  /** @notLingo */
  get ilk(): string {
    const { scripts } = running();
    return !scripts.isShared(this) ? "instance" : scripts.isPlugIn(this) ? "xtra" : "script";
  }

  /** @notLingo Lingo's `me`: this object or, while it answers as an ancestor, the descendant that was asked. */
  get me(): this {
    const { active } = running().messages;
    return active?.owner === this ? (active.receiver as this) : this;
  }

  /** @notLingo */
  override toString(): string {
    return `<offspring "${running().scripts.nameOf(this) ?? ""}">`;
  }
}

/** A script attached to a sprite, or to a frame. Each span gets its own instance, which lives as long as the span. */
export abstract class Behavior extends Script {
  /** The channel that it is attached to. The frame script's is 0. */
  spriteNum = 0;

  /** @notLingo The sprite that it is attached to. */
  get sprite(): Sprite {
    return sprite(this.spriteNum);
  }
}

/** Handlers for the whole movie: the last stop on the message path. They may be static. */
export abstract class MovieScript extends Script {
  /** @internal */
  readonly [TAKES_ME] = true;
}

/** A script that others make objects from. Messages that it does not handle go to its `ancestor` field. */
export abstract class ParentScript extends Script {}

/** Makes an object from a script without running its `new` handler. */
export function rawNew(parent: Value): Script {
  if (!(parent instanceof Script)) throw unexpected("a script", parent);
  return makeRaw(parent.constructor as new () => Script);
}
