import type { Span } from "../../movie/data.ts";
import type { CastMember } from "../member/cast.ts";
import type { Player } from "../player.ts";
import type { Work } from "../scheduler.ts";
import { handlerOwner } from "../scripts/handlers.ts";
import { ANONYMOUS } from "../scripts/messages.ts";
import { type Channel, held } from "../sprite/channel.ts";
import { type Bounds, boundsOf } from "../sprite/geometry.ts";
import { covers, findPixel } from "../sprite/hit-test.ts";
import { linkAt, pressText } from "../text/pointer.ts";
import { Held } from "./held.ts";
import type { Place, PointerAction } from "./input.ts";

const DOUBLE_CLICK_MS = 500;
const FOLLOWED_MS = 1000;
/** Among the buttons, the left one has the number of its pointer. */
const RIGHT_BUTTON = -1;

export const CLICK_HANDLERS = ["mousedown", "mouseup", ANONYMOUS];
const RIGHT_HANDLERS = ["rightmousedown", "rightmouseup"];
export const MOUSE_HANDLERS = [
  ...CLICK_HANDLERS,
  ...RIGHT_HANDLERS,
  "mouseupoutside",
  "mouseenter",
  "mouseleave",
  "mousewithin",
  "hyperlinkclicked",
];

/** A sprite at one moment. It is gone once its channel moves to another span. */
interface Target {
  readonly channel: Channel;
  readonly span: Span | undefined;
}

/** The mouse's state, and the messages that it sends. Each finger of a multi-touch has its own press. */
export class Mouse {
  x = 0;
  y = 0;
  /** Whether a pointer is over the stage at all. */
  present = false;
  clickOn = 0;
  clickLoc: readonly [number, number] = [0, 0];
  doubleClick = false;
  lastClickAt = Number.NEGATIVE_INFINITY;
  lastMoveAt = 0;
  /** When a script last asked where the mouse is. */
  private askedAt = Number.NEGATIVE_INFINITY;
  readonly buttons: Held<"left" | "right">;
  private readonly pressed = new Map<number, Target>();
  private hovered: Target | undefined;
  private hoverQueued = false;
  private drag: { readonly target: Target; readonly h: number; readonly v: number } | undefined;
  private dragInText: ((x: number, y: number) => void) | undefined;
  /** What was last pressed, and where it was then. */
  private pressedMember: { readonly member: CastMember | undefined; readonly bounds: Bounds } | undefined;

  constructor(private readonly player: Player) {
    this.buttons = new Held(player);
  }

  get rightDown(): boolean {
    return this.buttons.has(RIGHT_BUTTON);
  }

  /** Whether a drag means something to the movie, so that a page should not scroll with it. */
  get isFollowed(): boolean {
    return Boolean(this.drag ?? this.dragInText) || this.player.time - this.askedAt < FOLLOWED_MS;
  }

  /** Where it is, for a script. */
  locate(): this {
    this.askedAt = this.player.time;
    return this;
  }

  /** Whether a right click here means something to the movie, so that a page should not show its menu. */
  get wantsRightButton(): boolean {
    const { channels, scripts } = this.player;
    const asked = [channels.frame, this.activeSpriteAt(this.x, this.y) ?? channels.frame];
    return (
      RIGHT_HANDLERS.some((key) => scripts.movieHandler(key)) ||
      asked.some((each) => this.answers(each, RIGHT_HANDLERS))
    );
  }

  /** The movie has changed, and the sprites of the last one must hear no more. */
  forgetSprites(): void {
    this.hovered = this.drag = this.dragInText = this.pressedMember = undefined;
    this.pressed.clear();
  }

  isPressed(channel: Channel): boolean {
    return this.hovered?.channel === channel && [...this.pressed.values()].some((press) => press.channel === channel);
  }

  receive(action: PointerAction, place: Place, pointer = 0): void {
    const { inputQueue } = this.player;
    const [x, y] = "sprite" in place ? this.pixelOf(place.sprite) : [place.x, place.y];
    this.moveTo(x, y);
    if (action === "down") {
      this.buttons.press(pointer, "left");
      inputQueue.enqueue(this.press(pointer, x, y));
    } else if (action === "up") {
      this.buttons.release(pointer);
      inputQueue.enqueue(this.release(pointer, [x, y]));
    } else if (action !== "move") {
      if (action === "rightup") this.buttons.release(RIGHT_BUTTON);
      else this.buttons.press(RIGHT_BUTTON, "right");
      inputQueue.enqueue(this.send(this.rightDown ? "rightMouseDown" : "rightMouseUp", x, y));
    }
  }

  cancel(pointer = 0): void {
    this.present = false;
    this.buttons.delete(RIGHT_BUTTON);
    if (this.buttons.delete(pointer)) this.player.inputQueue.enqueue(this.release(pointer));
    this.queueHover();
  }

  /** The front sprite at a pixel, among those that pass the test. */
  spriteAt(x: number, y: number, test?: (channel: Channel) => boolean): Channel | undefined {
    const { sprites } = this.player.channels;
    let front: Channel | undefined;
    // This is asked in every frame, so it sorts nothing.
    for (let index = sprites.length - 1; index >= 0; index--) {
      const channel = sprites[index] as Channel;
      const isNearer = channel.visible && channel.member && (!front || channel.locZ > front.locZ);
      if (isNearer && covers(channel, x, y) && (test?.(channel) ?? true)) front = channel;
    }
    return front;
  }

  /** Sprites with nothing to do with the mouse let clicks through. */
  activeSpriteAt(x: number, y: number): Channel | undefined {
    return this.spriteAt(
      x,
      y,
      (channel) => this.answers(channel, MOUSE_HANDLERS) || this.player.keyboard.canEdit(channel),
    );
  }

  answers(channel: Channel, handlers: readonly string[]): boolean {
    if (channel.moveable || channel.member?.kind.takesClicks?.(channel.member)) return true;
    const scripts = [...channel.behaviors.items, channel.member && this.player.scripts.ofMember(channel.member)];
    return scripts.some((script) => typeof script === "object" && handlers.some((key) => handlerOwner(script, key)));
  }

  /** Sends mouseLeave and mouseEnter as needed and, once a frame, mouseWithin. */
  *hover(within: boolean): Work {
    this.hoverQueued = false;
    const over = this.present ? this.activeSpriteAt(this.x, this.y) : undefined;
    const before = alive(this.hovered);
    this.hovered = over && targetOf(over);
    if (over === before) {
      if (over && within && this.player.messages.isWorthSending("mouseWithin", "mousewithin", over.number))
        yield* this.tell("mouseWithin", over);
      return;
    }
    if (this.pressed.size > 0) this.player.revision++;
    if (before) yield* this.tell("mouseLeave", before);
    if (over) yield* this.tell("mouseEnter", over);
  }

  private moveTo(x: number, y: number): void {
    if (this.present && x === this.x && y === this.y) return;
    [this.x, this.y, this.present] = [x, y, true];
    this.lastMoveAt = this.player.scheduler.now;
    const dragged = alive(this.drag?.target);
    if (this.drag && dragged) {
      dragged.heldByScript |= held.locH | held.locV;
      this.player.channels.place(dragged, x + this.drag.h, y + this.drag.v);
    }
    this.dragInText?.(x, y);
    this.queueHover();
  }

  private queueHover(): void {
    if (!this.hoverQueued) this.player.inputQueue.enqueue(this.hover(false));
    this.hoverQueued = true;
  }

  private *press(pointer: number, x: number, y: number): Work {
    const { player } = this;
    // Its release never came, and its sprite must not be left pressed.
    if (this.pressed.has(pointer)) yield* this.release(pointer);
    const channel = this.activeSpriteAt(x, y);
    player.inputQueue.notePress();
    this.clickOn = channel?.number ?? 0;
    this.clickLoc = [x, y];
    this.doubleClick = player.scheduler.now - this.lastClickAt <= DOUBLE_CLICK_MS;
    this.lastClickAt = player.scheduler.now;
    if (channel) {
      const target = targetOf(channel);
      this.pressed.set(pointer, target);
      if (channel.moveable) this.drag = { target, h: channel.locH - x, v: channel.locV - y };
      if (channel.member?.kind.onRelease) player.revision++;
      player.keyboard.focusOn(channel);
      this.dragInText = pressText(player, channel, x, y);
    }
    this.pressedMember = channel && { member: channel.member, bounds: boundsOf(channel) };
    yield* this.tell("mouseDown", channel);
  }

  /** A press that is cancelled ends nowhere. */
  private *release(pointer: number, at?: readonly [number, number]): Work {
    const pressed = alive(this.pressed.get(pointer));
    const over = at && this.activeSpriteAt(...at);
    this.pressed.delete(pointer);
    this.drag = this.dragInText = undefined;
    pressed?.member?.kind.onRelease?.(pressed.member, this.player, over === pressed);
    if (pressed && pressed !== over) yield* this.tell("mouseUpOutside", pressed);
    if (!at) return;
    if (over && this.player.rules.releaseSetsClickOn) this.clickOn = over.number;
    const link = over && over === pressed && linkAt(over, ...this.clickLoc) && linkAt(over, ...at);
    yield* this.tell("mouseUp", over, this.memberOwedMouseUp(...at));
    if (link)
      yield* this.player.messages.alongPath(this.player.messages.event("hyperlinkClicked", over.number, link), over);
  }

  private memberOwedMouseUp(x: number, y: number): CastMember | undefined {
    if (!this.player.rules.owesMouseUpToPressedMember || !this.pressedMember) return undefined;
    const [left, top, right, bottom] = this.pressedMember.bounds;
    return x >= left && x < right && y >= top && y < bottom ? this.pressedMember.member : undefined;
  }

  private *send(event: string, x: number, y: number): Work {
    yield* this.tell(event, this.activeSpriteAt(x, y));
  }

  private *tell(event: string, channel: Channel | undefined, member?: CastMember): Work {
    const { messages } = this.player;
    const isClick = event === "mouseDown" || event === "mouseUp";
    if (isClick && channel?.member?.kind.passesClicks?.(channel, this.player) === false) return;
    const delivery = messages.event(event, channel?.number);
    if (!(yield* messages.toPrimary(delivery))) yield* messages.alongPath(delivery, channel, member);
  }

  /** The sprite's centre, unless a click there would miss it. */
  private pixelOf(number: number): readonly [number, number] {
    const { width, height } = this.player.movie.data.stage;
    const channel = number ? this.player.channels.get(number) : undefined;
    const [left, top, right, bottom] = channel ? boundsOf(channel) : [0, 0, width, height];
    const centre = [(left + right) >> 1, (top + bottom) >> 1] as const;
    const lands = (x: number, y: number): boolean => this.activeSpriteAt(x, y) === channel;
    const step = Math.ceil(Math.max(right - left, bottom - top, 1) / 32);
    return lands(...centre) ? centre : (findPixel([left, top, right, bottom], lands, step) ?? centre);
  }
}

function targetOf(channel: Channel): Target {
  return { channel, span: channel.span };
}

function alive(target: Target | undefined): Channel | undefined {
  return target && (target.channel.puppet || target.channel.span === target.span) ? target.channel : undefined;
}
