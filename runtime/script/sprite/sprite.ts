import { notFound } from "../../player/not-found.ts";
import type { Player } from "../../player/player.ts";
import { notePoll, running } from "../../player/running.ts";
import { attachment, parametersText, scriptOf } from "../../player/scripts/scripts.ts";
import { type Channel, held, type SpriteColor } from "../../player/sprite/channel.ts";
import { intersects, within } from "../../player/sprite/hit-test.ts";
import {
  type Color,
  List,
  parseLiteral,
  Rect,
  spend,
  toBoolean,
  toInteger,
  toText,
  unexpected,
  type Value,
} from "../../values/index.ts";
import { asColor } from "../coercions.ts";
import { rollover } from "../host/devices.ts";
import { Member } from "../member/member.ts";
import { change, channelOf, hold, playerOf } from "./sprite-base.ts";
import { SpriteGeometry } from "./sprite-geometry.ts";

/** What is in a sprite channel. A script's changes last to the end of the span, or beyond it in a puppet. */
export class Sprite extends SpriteGeometry {
  /** Director empties a sprite that is given a member that is not there, and games count on that. */
  #show(which: Value, library?: number): void {
    const [player, channel] = [playerOf(this), channelOf(this)];
    const found = Member.lookUp(player, which, library);
    if (typeof found === "string") player.warn(`Sprite ${channel.number} is now empty. ${player.cast.missing(found)}`);
    const before = channel.member;
    channel.heldByScript |= held.member;
    channel.member = typeof found === "string" || found.number === 0 ? undefined : found;
    player.channels.memberChanged(channel, before);
  }

  /** @notLingo */
  override valueOf(): number {
    return channelOf(this).number;
  }

  /** @notLingo */
  override toString(): string {
    return `(sprite ${channelOf(this).number})`;
  }

  /** The number of its channel. */
  get spriteNum(): number {
    return channelOf(this).number;
  }

  /** The member that it shows. An empty channel shows member 0. */
  get member(): Member {
    return Member.of(playerOf(this), channelOf(this).member ?? playerOf(this).cast.get(0));
  }
  set member(which: Member | string | number) {
    this.#show(which);
  }

  /** Its member's text. */
  get text(): string {
    return this.member.text;
  }
  set text(text: string) {
    this.member.text = text;
  }

  /** Its member's number within that member's library. */
  get memberNum(): number {
    return channelOf(this).member?.number ?? 0;
  }
  set memberNum(number: number) {
    this.#show(number, this.castLibNum);
  }

  /** The library of its member. */
  get castLibNum(): number {
    return channelOf(this).member?.library.number ?? 0;
  }
  set castLibNum(number: number) {
    this.#show(this.memberNum, toInteger(number));
  }

  /**
   * Its member's number across all libraries.
   * @range any
   */
  get castNum(): number {
    return channelOf(this).member?.fullNumber ?? 0;
  }
  set castNum(number: number) {
    this.member = number;
  }

  /** Whether it is drawn and takes clicks. This belongs to the channel, and outlasts the span. */
  get visible(): boolean {
    return channelOf(this).visible;
  }
  set visible(visible: boolean) {
    change(this, "visible", toBoolean(visible));
  }

  /**
   * Its opacity, from 0 to 100. VOID leaves it as it is, and so with `color` and `bgColor`.
   * @range count
   */
  get blend(): number {
    return channelOf(this).blend;
  }
  set blend(blend: number | undefined) {
    if (blend !== undefined) hold(this, "blend", Math.max(0, Math.min(toInteger(blend), 100)));
  }

  /** How it is combined with what is behind it: 0 copy, 8 matte, 36 background transparent and so on. */
  get ink(): number {
    return channelOf(this).ink;
  }
  set ink(ink: number) {
    hold(this, "ink", toInteger(ink));
  }

  /** The palette index of a shape's colour, or of what a bitmap's black becomes. */
  get foreColor(): number {
    return this.color.paletteIndex;
  }
  set foreColor(index: number | Color) {
    this.color = asColor(index);
  }

  /** The palette index of what a bitmap's white becomes. */
  get backColor(): number {
    return this.bgColor.paletteIndex;
  }
  set backColor(index: number | Color) {
    this.bgColor = asColor(index);
  }

  /** `foreColor`, as a colour. */
  get color(): Color {
    return asColor(channelOf(this).foreColor);
  }
  set color(color: Color | undefined) {
    if (color !== undefined) hold(this, "foreColor", spriteColor(color));
  }

  /** `backColor`, as a colour. */
  get bgColor(): Color {
    return asColor(channelOf(this).backColor);
  }
  set bgColor(color: Color | undefined) {
    if (color !== undefined) hold(this, "backColor", spriteColor(color));
  }

  /** The thickness of its shape's outline. */
  get lineSize(): number {
    return channelOf(this).lineSize ?? this.member.lineSize;
  }
  set lineSize(size: number) {
    change(this, "lineSize", Math.max(0, toInteger(size)));
  }

  /**
   * Whether the mouse is over it.
   * @polls
   */
  get rollover(): boolean {
    notePoll();
    return rollover(this) === 1;
  }

  /** Whether it can be dragged. */
  get moveableSprite(): boolean {
    return channelOf(this).moveable;
  }
  set moveableSprite(moveable: boolean) {
    change(this, "moveable", toBoolean(moveable));
  }

  /** Whether its field takes typing. */
  get editable(): boolean {
    return channelOf(this).editable;
  }
  set editable(editable: boolean) {
    change(this, "editable", toBoolean(editable));
  }

  /** The sprite whose rect its registration point must stay in, or 0. */
  get constraint(): number {
    return channelOf(this).constraint;
  }
  set constraint(which: number | Sprite) {
    channelOf(this).constraint = toInteger(which);
  }

  /** The pointer while it is over the sprite, numbered as for `cursor`. 0 gives the stage's. */
  get cursor(): Value {
    return channelOf(this).cursor;
  }
  set cursor(shape: Value) {
    channelOf(this).cursor = shape;
  }

  /** Whether scripts have the channel to themselves, whatever the score says. */
  get puppet(): boolean {
    return channelOf(this).puppet;
  }
  set puppet(puppet: boolean) {
    const released = channelOf(this).puppet && !toBoolean(puppet);
    channelOf(this).puppet = toBoolean(puppet);
    if (released) playerOf(this).channels.restore(channelOf(this));
  }

  /** The instances of its behaviors, in the order that they get messages. */
  get scriptInstanceList(): List {
    return channelOf(this).behaviors;
  }
  set scriptInstanceList(behaviors: List) {
    if (!(behaviors instanceof List)) throw unexpected("a list", behaviors);
    channelOf(this).behaviors = behaviors;
  }

  /** The score's behaviors for it: a list of each one's member and its parameters as text. */
  get scriptList(): List<List> {
    const attached = (channelOf(this).attached ?? channelOf(this).span?.behaviors ?? []).map((each) => {
      return new List<Value>([
        Member.of(playerOf(this), playerOf(this).cast.get(scriptOf(each))),
        parametersText(each, playerOf(this)),
      ]);
    });
    return new List(attached);
  }

  /**
   * Replaces its behaviors until its span ends, from a list such as `scriptList` gives. The new ones get beginSprite.
   * @sends
   */
  setScriptList(scripts: List): void {
    if (!(scripts instanceof List)) throw unexpected("a list", scripts);
    const [player, channel] = [playerOf(this), channelOf(this)];
    const { channels, messages, scheduler, playhead } = player;
    channel.attached = scripts.items.map((entry) => {
      const [script, text] = entry instanceof List ? entry.items : [entry];
      return attachment(Member.slotOf(player, script).fullNumber, parseLiteral(toText(text)));
    });
    if (playhead.frameEdits) return;
    channels.attach(channel, channel.attached);
    scheduler.start(messages.toBehaviors(messages.event("beginSprite", channel.number), channel));
  }

  /**
   * The number of its first script in the score, or 0.
   * @range any
   */
  get scriptNum(): number {
    const [first] = channelOf(this).attached ?? channelOf(this).span?.behaviors ?? [];
    return first === undefined ? 0 : playerOf(this).cast.get(scriptOf(first)).fullNumber;
  }
  set scriptNum(script: Member | number) {
    this.setScriptList(new List(toInteger(script) > 0 ? [script] : []));
  }

  /** False, whatever it is set to: each frame that a script records stands by itself. */
  get tweened(): boolean {
    return false;
  }
  set tweened(_tweened: boolean) {}

  /** What `sprite("name")` finds it by. */
  get name(): string {
    return channelOf(this).name ?? "";
  }
  set name(name: string) {
    channelOf(this).name = toText(name);
  }

  /** 16 if it shows a member, or else 0. Setting it to 0 empties the channel. */
  get type(): number {
    return channelOf(this).member ? 16 : 0;
  }
  set type(type: number) {
    if (toInteger(type) === 0) this.member = 0;
  }

  /** Whether it leaves its picture behind wherever it has been. */
  get trails(): boolean {
    return channelOf(this).trails;
  }
  set trails(trails: boolean) {
    change(this, "trails", toBoolean(trails));
    playerOf(this).channels.hasTrails ||= this.trails;
  }

  /** `blend`, from 0 to 255. */
  get blendLevel(): number {
    return Math.round((this.blend * 255) / 100);
  }
  set blendLevel(level: number) {
    this.blend = (toInteger(level) * 100) / 255;
  }

  /** The first frame of its span, or 0. */
  get startFrame(): number {
    return channelOf(this).span?.frames[0] ?? 0;
  }

  /** The last frame of its span, or 0. */
  get endFrame(): number {
    return channelOf(this).span?.frames[1] ?? 0;
  }

  /** What a screen reader calls it. Not in Director. */
  get accessibleLabel(): string {
    return channelOf(this).label ?? "";
  }
  set accessibleLabel(label: string) {
    change(this, "label", toText(label));
  }

  /** Once set, a screen reader presents the sprite as a switch that is on or off. Not in Director. */
  get accessibleChecked(): boolean {
    return channelOf(this).checked ?? false;
  }
  set accessibleChecked(checked: boolean) {
    change(this, "checked", toBoolean(checked));
  }

  /**
   * Whether it touches another sprite: their outlines if both have matte ink, or else their quads.
   * @pure
   */
  intersects(other: Sprite | number): boolean {
    return intersects(channelOf(this), playerOf(this).channels.get(toInteger(other)));
  }

  /**
   * Whether it is wholly inside another sprite.
   * @pure
   */
  within(other: Sprite | number): boolean {
    return within(channelOf(this), playerOf(this).channels.get(toInteger(other)));
  }
}

/**
 * The sprite in a channel, from 1 to 1,000, or with a name.
 * @pure
 */
export function sprite(which: Value): Sprite {
  const player = running();
  spend(4);
  const channel = typeof which === "string" ? namedChannel(player, which) : player.channels.get(toInteger(which));
  channel.facade ??= new Sprite(player, channel);
  return channel.facade as Sprite;
}

/** Gives scripts a channel to themselves, or hands it back to the score. */
export function puppetSprite(which: number | Sprite, puppet: boolean): void {
  sprite(which).puppet = puppet;
}

/** Director 4's way to set a sprite's rect. */
export function spriteBox(which: number | Sprite, left: number, top: number, right: number, bottom: number): void {
  sprite(which).rect = new Rect(toInteger(left), toInteger(top), toInteger(right), toInteger(bottom));
}

/** Director 4 drew outlines that zoomed from one sprite to another. Here it is a warning. */
export function zoomBox(..._spritesAndTicks: Value[]): void {
  running().warn("zoomBox draws nothing.");
}

/** `value`, held between the left and right of a sprite. */
export function constrainH(which: number | Sprite, value: number): number {
  return Math.max(sprite(which).left, Math.min(toInteger(value), sprite(which).right));
}

/** `value`, held between the top and bottom of a sprite. */
export function constrainV(which: number | Sprite, value: number): number {
  return Math.max(sprite(which).top, Math.min(toInteger(value), sprite(which).bottom));
}

function spriteColor(value: Value): SpriteColor {
  const color = asColor(value);
  return color.colorType.key === "rgb" ? color.hexString().toLowerCase() : color.paletteIndex;
}

function namedChannel({ channels }: Player, name: string): Channel {
  if (/^\d+$/.test(name)) return channels.get(toInteger(name));
  const found = channels.sprites.find((channel) => channel.name?.toLowerCase() === name.toLowerCase());
  if (found) return found;
  throw notFound(
    "sprite",
    name,
    channels.sprites.flatMap((channel) => channel.name ?? []),
  );
}
