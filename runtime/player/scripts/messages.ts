import { brief, LingoError, LingoObject, List, PropList, spend, type Value } from "../../values/index.ts";
import type { CastMember } from "../member/cast.ts";
import type { Player } from "../player.ts";
import { isWaiting, TICK, type Waiting, type Work } from "../scheduler.ts";
import type { Channel } from "../sprite/channel.ts";
import type { Level } from "../trace.ts";
import {
  answererFor,
  type Handler,
  handlerOwner,
  handlersIn,
  handlersOf,
  hasSpriteEvents,
  takesMe,
} from "./handlers.ts";
import { ScriptError } from "./script-error.ts";

/** One message on its way. */
export class Delivery {
  readonly key: string;
  /** Set by `stopEvent`. */
  stopped = false;
  /** Set by `pass`. */
  passed = false;
  /** Whether the level that it is at has a handler for it, and whether any level has had. */
  handled = false;
  wasAnswered = false;
  result: Value;

  constructor(
    readonly message: string,
    readonly args: readonly Value[],
    /** The handler that sent it. Nothing, for the player's own events. */
    readonly sender: Activation | undefined,
    /** The player's event that it is, or that it follows from. */
    readonly event: string,
    /** Whether the player sent it, not a script. */
    readonly isEvent = false,
  ) {
    this.key = message.toLowerCase();
  }
}

/** One handler that is running. */
export interface Activation {
  readonly delivery: Delivery;
  readonly caller: Activation | undefined;
  /** What the message was sent to, and what has the handler. They differ when an ancestor answers. */
  readonly receiver: object;
  readonly owner: object;
  readonly level: Level;
  readonly channel: number | undefined;
  readonly script: string | undefined;
  readonly depth: number;
}

export const ANONYMOUS = "anonymoushandler";

/** Thrown to leave a handler at once, by `pass` and `abort`. */
export const LEAVE_HANDLER: unique symbol = Symbol("leave the handler");

/** A handler that yields this lets one tick go by, so that the stage is seen. */
export const NEXT_TICK: unique symbol = Symbol("next tick");

/** Whether it is one that Director did not send there before version 6. */
function isSpriteEvent({ isEvent, key }: Delivery, level: Level): boolean {
  if (!isEvent || level === "object") return false;
  if (key === "enterframe" || key === "exitframe") return level === "sprite" || level === "member";
  return key === "beginsprite" || key === "endsprite" || key === "prepareframe";
}

/** Director's message path: sprite, member, frame, movie. */
export class Messages {
  active: Activation | undefined;
  /** Lingo's `the result`. */
  result: Value;

  /** `the mouseDownScript` and its kin, by event in lower case: the Lingo, and an object that runs it. */
  readonly primaries = new Map<string, { readonly text: string; readonly script: object }>();

  /** The script classes that this player has met, and the names of all their handlers. */
  private readonly knownScripts = new Set<object>();
  private readonly knownHandlers = new Set<string>();

  constructor(private readonly player: Player) {}

  /** Most frame events have no handler in any script, and knowing that saves asking each sprite. */
  expectHandlers(script: { readonly prototype: object }): void {
    if (this.knownScripts.has(script)) return;
    this.knownScripts.add(script);
    for (const key of handlersIn(script.prototype).keys()) this.knownHandlers.add(key);
  }

  /** Whether any script could answer this lower-case message. */
  isHandled(key: string): boolean {
    return this.knownHandlers.has(key) || this.player.scripts.movieHandler(key) !== undefined;
  }

  /** For an event of every frame: says whether to send it. One that nothing could answer is only reported. */
  isWorthSending(name: string, key: string, channel?: number): boolean {
    if (this.isHandled(key)) return true;
    if (this.player.observed) this.event(name, channel);
    return false;
  }

  /** One of the player's own events. */
  event(name: string, channel?: number, args: readonly Value[] = []): Delivery {
    return this.announce(new Delivery(name, args, this.active, name, true), channel);
  }

  /** A message that a script sends. */
  message(name: string, args: readonly Value[], channel?: number): Delivery {
    return this.announce(new Delivery(name, args, this.active, this.active?.delivery.event ?? name), channel);
  }

  /** Runs the event's primary handler, which passes it on unless told not to. Returns whether it ends here. */
  *toPrimary(delivery: Delivery): Work<boolean> {
    const primary = this.primaries.get(delivery.key);
    if (primary) yield* this.toLevel(delivery, [primary.script], "primary");
    delivery.handled = false;
    return delivery.stopped;
  }

  /** Sends along the whole path, from the sprite if there is one, until a level handles it. `member` replaces its own. */
  *alongPath(delivery: Delivery, channel?: Channel, member?: CastMember): Work<Value> {
    if (channel?.number && (yield* this.toBehaviors(delivery, channel))) return delivery.result;
    const shown = member ?? channel?.member;
    const script = shown && this.player.scripts.ofMember(shown);
    if (script && (yield* this.toLevel(delivery, [script], "member", channel?.number))) return delivery.result;
    yield* this.toFrame(delivery);
    return delivery.result;
  }

  /**
   * Sends to every sprite's behaviors, or its member's script if they leave the message to it, and then on to the
   * frame. Sprites that have yet to begin are passed over. It gives up if the playhead leaves on the way.
   */
  *toAll(delivery: Delivery): Work<Value> {
    const { channels, playhead, scripts } = this.player;
    const visit = playhead.visit;
    // In a generator, an iterator costs more than a sprite that has nothing to do.
    for (let at = 0, { sprites } = channels; at < sprites.length; at++) {
      const channel = sprites[at] as Channel;
      if (channel.isBeginning) continue;
      const { span } = channel;
      const behaviors = channel.behaviors.items;
      delivery.handled = delivery.passed = false;
      for (let index = 0; index < behaviors.length && !delivery.stopped && channel.span === span; index++) {
        const rest = this.tell(delivery, behaviors[index], "sprite", channel.number);
        if (rest) yield* rest;
      }
      const isLeft = !delivery.stopped && (delivery.passed || !delivery.handled);
      const script = isLeft && channel.member && scripts.ofMember(channel.member);
      if (script) yield* this.toLevel(delivery, [script], "member", channel.number);
      if (playhead.stopped || (playhead.visit !== visit && delivery.message === delivery.event)) return delivery.result;
      delivery.stopped = false;
    }
    yield* this.toFrame(delivery);
    return delivery.result;
  }

  toBehaviors(delivery: Delivery, channel: Channel): Work<boolean> {
    return this.toLevel(delivery, channel.behaviors.items, channel.number ? "sprite" : "frame", channel.number);
  }

  *toFrame(delivery: Delivery): Work {
    if (!(yield* this.toBehaviors(delivery, this.player.channels.frame))) yield* this.toMovie(delivery);
  }

  /** The first movie script that has the handler takes it. */
  *toMovie(delivery: Delivery): Work {
    const script = this.player.scripts.movieHandler(delivery.key);
    if (script) yield* this.toLevel(delivery, [script], "movie");
  }

  /** One object must have the handler. In a list, those without it are passed over. */
  *toObjects(delivery: Delivery, target: Value): Work<Value> {
    const many = target instanceof List || target instanceof PropList;
    yield* this.toLevel(delivery, many ? target.parts : [target], "object");
    if (!many && !delivery.handled) throw new LingoError(`${brief(target)} has no handler ${delivery.message}.`);
    return delivery.result;
  }

  /** Every target gets the message, unless one stops it or ends their sprite. Returns whether the message ends here. */
  *toLevel(delivery: Delivery, targets: readonly unknown[], level: Level, channel?: number): Work<boolean> {
    delivery.handled = delivery.passed = false;
    const sprite = level === "sprite" && targets.length > 1 ? this.player.channels.get(channel as number) : undefined;
    const span = sprite?.span;
    // A handler may add to the list, or take itself or another off it.
    const listed = targets.length > 1 ? [...targets] : targets;
    for (let at = 0, count = listed.length; at < count; at++) {
      const target = listed[at];
      if (targets[at] !== target && !targets.includes(target)) continue;
      const rest = this.tell(delivery, target, level, channel);
      if (rest) yield* rest;
      if (delivery.stopped) return true;
      if (sprite?.span !== span) break;
    }
    return delivery.handled && !delivery.passed;
  }

  /** Runs a waiting handler to its end. Each `yield` lets parked work finish, and takes its result. */
  *drive(handler: Waiting<Value>, activation = this.active): Work<Value> {
    const { scheduler } = this.player;
    let sent: Value;
    for (;;) {
      spend(16);
      const outer = this.active;
      let step: IteratorResult<unknown, Value>;
      this.active = activation;
      try {
        step = handler.next(sent);
      } finally {
        this.active = outer;
      }
      const finished = scheduler.hasParked ? yield* scheduler.finishParked() : step.value;
      if (step.done) return step.value;
      if (step.value === NEXT_TICK) yield* scheduler.sleep(TICK);
      sent = step.value === NEXT_TICK ? undefined : (finished as Value);
    }
  }

  /** Runs one handler. This is the hot path, so it returns work only if some is left to do. */
  private tell(delivery: Delivery, receiver: unknown, level: Level, channel?: number): Work | undefined {
    if (!(receiver instanceof LingoObject || typeof receiver === "function")) return undefined;
    // One that a script has added to the sprite was never told whose it is.
    if (level === "sprite" && (receiver as { spriteNum?: Value }).spriteNum === 0)
      Object.assign(receiver, { spriteNum: channel });
    const key = this.keyFor(delivery, receiver, level);
    const owner = level === "object" ? answererFor(receiver, key) : handlerOwner(receiver, key);
    if (!owner) return undefined;
    const { player } = this;
    if (!player.rules.sendsSpriteEvents && isSpriteEvent(delivery, level) && !hasSpriteEvents(receiver.constructor))
      return undefined;
    spend(16);
    const caller = delivery.sender;
    const depth = caller ? caller.depth + 1 : 0;
    const script = player.scripts.nameOf(owner);
    const activation: Activation = { delivery, caller, receiver, owner, level, channel, script, depth };
    if (player.observed) player.report({ kind: "event", event: delivery.message, channel, script, level, depth });
    const outer = this.active;
    let result: unknown;
    this.active = activation;
    delivery.handled = delivery.wasAnswered = true;
    try {
      const args = level === "object" && takesMe(owner) ? [receiver, ...delivery.args] : delivery.args;
      result = (handlersOf(owner).get(key) as Handler).apply(owner, args as Value[]);
    } catch (thrown) {
      this.absorb(thrown, activation);
    } finally {
      this.active = outer;
    }
    if (player.scheduler.hasParked || isWaiting(result)) return this.finish(result, activation);
    // A handler that returns nothing leaves the answer of an earlier one.
    if (result !== undefined) this.result = delivery.result = result as Value;
    return undefined;
  }

  /** A score script's statements outside any handler answer a click on its sprite, or the end of its frame. */
  private keyFor({ key }: Delivery, receiver: object, level: Level): string {
    if (!this.player.rules.runsLooseStatements || handlerOwner(receiver, key)) return key;
    return key === (level === "frame" ? "exitframe" : "mouseup") && level !== "movie" ? ANONYMOUS : key;
  }

  private *finish(result: unknown, activation: Activation): Work {
    try {
      const answer = isWaiting(result) ? yield* this.drive(result, activation) : (result as Value);
      activation.delivery.result = answer ?? activation.delivery.result;
    } catch (thrown) {
      this.absorb(thrown, activation);
    }
    yield* this.player.scheduler.finishParked();
  }

  /** An error ends every handler back to the one that the player called. The movie may go on from there. */
  private absorb(thrown: unknown, activation: Activation): void {
    if (thrown === LEAVE_HANDLER) return;
    const error = thrown instanceof ScriptError ? thrown : new ScriptError(thrown, this.player.frame, activation);
    if (!activation.delivery.isEvent || !this.player.alerts.survives(error)) throw error;
  }

  private announce(delivery: Delivery, channel?: number): Delivery {
    if (this.player.observed) {
      const depth = delivery.sender ? delivery.sender.depth + 1 : 0;
      this.player.report({ kind: "message", message: delivery.message, channel, depth });
    }
    return delivery;
  }
}
