import type { CastMember } from "../player/cast.ts";
import { type Channel, held, type SpriteColor } from "../player/channel.ts";
import { anchorH, anchorV, boundsOf } from "../player/geometry.ts";
import { intersects, within } from "../player/hit-test.ts";
import { notFound } from "../player/not-found.ts";
import type { Player } from "../player/player.ts";
import { running } from "../player/running.ts";
import { parametersText, scriptOf } from "../player/scripts.ts";
import {
  type Color,
  List,
  Point,
  Rect,
  toBoolean,
  toInteger,
  toNumber,
  toText,
  unexpected,
  type Value,
} from "../values/index.ts";
import { asColor, asPoint, asRect } from "./coercions.ts";
import { Member, member } from "./member.ts";
import { SpriteGeometry } from "./sprite-geometry.ts";

type Scored = Exclude<keyof typeof held, "member" | "size">;

/** What is in a sprite channel. A script's changes last to the end of the span, or beyond it in a puppet. */
export class Sprite extends SpriteGeometry {
  readonly #player: Player;
  readonly #channel: Channel;

  /** @internal */
  constructor(player: Player, channel: Channel) {
    super(channel);
    this.#player = player;
    this.#channel = channel;
  }

  /** @internal */
  static channelOf(sprite: Sprite): Channel {
    return sprite.#channel;
  }

  #set<K extends keyof Channel>(property: K, value: Channel[K]): void {
    if (this.#channel[property] === value) return;
    this.#channel[property] = value;
    this.#player.revision++;
  }

  /** Takes a property over from the score. */
  #hold<K extends Scored>(property: K, value: Channel[K]): void {
    this.#channel.heldByScript |= held[property];
    this.#set(property, value);
  }

  #show(slot: CastMember): void {
    const channel = this.#channel;
    const before = channel.member;
    channel.heldByScript |= held.member;
    channel.member = slot.number === 0 ? undefined : slot;
    this.#player.channels.memberChanged(channel, before);
  }

  #resize(width: number, height: number): void {
    const channel = this.#channel;
    channel.heldByScript |= held.size;
    if (width !== channel.size?.[0] || height !== channel.size[1]) this.#set("size", [width, height]);
  }

  /** @internal */
  get ilk(): string {
    return "sprite";
  }

  /** @internal */
  override valueOf(): number {
    return this.#channel.number;
  }

  /** @internal */
  override toString(): string {
    return `(sprite ${this.#channel.number})`;
  }

  /** The number of its channel. */
  get spriteNum(): number {
    return this.#channel.number;
  }

  /** The member that it shows. An empty channel shows member 0. */
  get member(): Member {
    return Member.of(this.#player, this.#channel.member ?? this.#player.cast.get(0));
  }
  set member(which: Member | string | number) {
    const missing = (which instanceof Member || typeof which === "string") && member(which).number < 0;
    // Director empties the sprite, and movies that were made there count on that.
    if (missing && this.#player.movie.data.movieName) {
      this.#player.warn(`Sprite ${this.spriteNum} was given a member that does not exist, and is now empty.`);
      this.#show(this.#player.cast.get(0));
    } else {
      this.#show(Member.slotOf(this.#player, which));
    }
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
    return this.#channel.member?.number ?? 0;
  }
  set memberNum(number: number) {
    this.#show(this.#player.cast.get([toInteger(number), this.castLibNum]));
  }

  /** The library of its member. */
  get castLibNum(): number {
    return this.#channel.member?.library.number ?? 0;
  }
  set castLibNum(number: number) {
    this.#show(this.#player.cast.get([this.memberNum, toInteger(number)]));
  }

  /** Its member's number across all libraries. */
  get castNum(): number {
    return this.#channel.member?.fullNumber ?? 0;
  }
  set castNum(number: number) {
    this.member = number;
  }

  /** Where its registration point is. */
  get loc(): Point {
    return new Point(this.#channel.locH, this.#channel.locV);
  }
  set loc(loc: Point) {
    this.#channel.heldByScript |= held.locH | held.locV;
    const { locH, locV } = asPoint(loc);
    this.#player.channels.place(this.#channel, toInteger(locH), toInteger(locV));
  }

  /** How far its registration point is from the left of the stage. */
  get locH(): number {
    return this.#channel.locH;
  }
  set locH(locH: number) {
    this.#channel.heldByScript |= held.locH;
    this.#player.channels.place(this.#channel, toInteger(locH), this.#channel.locV);
  }

  /** How far its registration point is from the top of the stage. */
  get locV(): number {
    return this.#channel.locV;
  }
  set locV(locV: number) {
    this.#channel.heldByScript |= held.locV;
    this.#player.channels.place(this.#channel, this.#channel.locH, toInteger(locV));
  }

  /** Higher is nearer the front. It starts as the channel's number. */
  get locZ(): number {
    return this.#channel.locZ;
  }
  set locZ(locZ: number | undefined) {
    this.#set("locZ", locZ === undefined ? this.#channel.number : toInteger(locZ));
  }

  /** Its width on the stage, before any rotation. */
  get width(): number {
    return this.#channel.width;
  }
  set width(width: number) {
    this.#resize(Math.max(0, toInteger(width)), this.height);
  }

  /** Its height on the stage, before any rotation. */
  get height(): number {
    return this.#channel.height;
  }
  set height(height: number) {
    this.#resize(this.width, Math.max(0, toInteger(height)));
  }

  /** Whether it has a size of its own, instead of its member's. */
  get stretch(): boolean {
    return this.#channel.size !== undefined;
  }
  set stretch(stretch: boolean) {
    this.#resize(this.width, this.height);
    if (!toBoolean(stretch)) this.#set("size", undefined);
  }

  /** The box around it. Setting it moves and stretches the sprite. */
  get rect(): Rect {
    return new Rect(...boundsOf(this.#channel));
  }
  set rect(area: Rect) {
    const rect = asRect(area);
    const channel = this.#channel;
    this.#resize(Math.abs(toInteger(rect.width)), Math.abs(toInteger(rect.height)));
    const h = channel.flipH ? channel.width - anchorH(channel) : anchorH(channel);
    const v = channel.flipV ? channel.height - anchorV(channel) : anchorV(channel);
    this.loc = new Point(Math.min(rect.left, rect.right) + h, Math.min(rect.top, rect.bottom) + v);
  }

  /** Its corners, clockwise from the top left. Setting them turns, skews and stretches it to fit the first, second and fourth. */
  get quad(): List<Point> {
    const { width = 0, height = 0 } = this.#channel.member?.extent ?? {};
    const corners = [new Point(0, 0), new Point(width, 0), new Point(width, height), new Point(0, height)];
    return new List(corners.map((corner) => this.mapMemberToStage(corner)));
  }
  set quad(corners: List<Point>) {
    if (!(corners instanceof List) || corners.count !== 4) throw unexpected("a list of four points", corners);
    const [first, second, third, fourth] = corners.items.map(asPoint) as [Point, Point, Point, Point];
    const side = (from: Point, to: Point): [number, number] => [to.locH - from.locH, to.locV - from.locV];
    const [[a, b], [c, d], [e, f]] = [side(first, second), side(first, fourth), side(fourth, third)];
    if (Math.hypot(a - e, b - f) > 2) this.#player.warn("A sprite's quad is drawn as a parallelogram.");
    this.flipH = this.flipV = false;
    this.#resize(Math.round(Math.hypot(a, b)), Math.round(Math.hypot(c, d)));
    this.rotation = (Math.atan2(b, a) * 180) / Math.PI;
    this.skew = (Math.atan2(-c, d) * 180) / Math.PI - this.rotation;
    const [h, v] = side(this.mapMemberToStage(new Point(0, 0)), first);
    this.loc = new Point(this.locH + h, this.locV + v);
  }

  /** The left of its rect. */
  get left(): number {
    return boundsOf(this.#channel)[0];
  }
  set left(left: number) {
    this.rect = new Rect(toInteger(left), this.top, this.right, this.bottom);
  }

  /** The top of its rect. */
  get top(): number {
    return boundsOf(this.#channel)[1];
  }
  set top(top: number) {
    this.rect = new Rect(this.left, toInteger(top), this.right, this.bottom);
  }

  /** The right of its rect. */
  get right(): number {
    return boundsOf(this.#channel)[2];
  }
  set right(right: number) {
    this.rect = new Rect(this.left, this.top, toInteger(right), this.bottom);
  }

  /** The bottom of its rect. */
  get bottom(): number {
    return boundsOf(this.#channel)[3];
  }
  set bottom(bottom: number) {
    this.rect = new Rect(this.left, this.top, this.right, toInteger(bottom));
  }

  /** Whether it is drawn and takes clicks. This belongs to the channel, and outlasts the span. */
  get visible(): boolean {
    return this.#channel.visible;
  }
  set visible(visible: boolean) {
    this.#set("visible", toBoolean(visible));
  }

  /** Its opacity, from 0 to 100. */
  get blend(): number {
    return this.#channel.blend;
  }
  set blend(blend: number) {
    this.#hold("blend", Math.max(0, Math.min(toInteger(blend), 100)));
  }

  /** How it is combined with what is behind it: 0 copy, 8 matte, 36 background transparent and so on. */
  get ink(): number {
    return this.#channel.ink;
  }
  set ink(ink: number) {
    this.#hold("ink", toInteger(ink));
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
    return asColor(this.#channel.foreColor);
  }
  set color(color: Color) {
    this.#hold("foreColor", spriteColor(color));
  }

  /** `backColor`, as a colour. */
  get bgColor(): Color {
    return asColor(this.#channel.backColor);
  }
  set bgColor(color: Color) {
    this.#hold("backColor", spriteColor(color));
  }

  /** Whether it is mirrored left to right, about its registration point. */
  get flipH(): boolean {
    return this.#channel.flipH;
  }
  set flipH(flip: boolean) {
    this.#hold("flipH", toBoolean(flip));
  }

  /** Whether it is mirrored top to bottom. */
  get flipV(): boolean {
    return this.#channel.flipV;
  }
  set flipV(flip: boolean) {
    this.#hold("flipV", toBoolean(flip));
  }

  /**
   * Degrees clockwise, about its registration point.
   * @float
   */
  get rotation(): number {
    return this.#channel.rotation;
  }
  set rotation(degrees: number) {
    this.#hold("rotation", toNumber(degrees));
  }

  /**
   * Degrees by which its upright edges lean.
   * @float
   */
  get skew(): number {
    return this.#channel.skew;
  }
  set skew(degrees: number) {
    this.#hold("skew", toNumber(degrees));
  }

  /** Whether it can be dragged. */
  get moveableSprite(): boolean {
    return this.#channel.moveable;
  }
  set moveableSprite(moveable: boolean) {
    this.#set("moveable", toBoolean(moveable));
  }

  /** Whether its field takes typing. */
  get editable(): boolean {
    return this.#channel.editable;
  }
  set editable(editable: boolean) {
    this.#set("editable", toBoolean(editable));
  }

  /** The sprite whose rect its registration point must stay in, or 0. */
  get constraint(): number {
    return this.#channel.constraint;
  }
  set constraint(which: number | Sprite) {
    this.#channel.constraint = toInteger(which);
  }

  /** The pointer while it is over the sprite, numbered as for `cursor`. 0 gives the stage's. */
  get cursor(): Value {
    return this.#channel.cursor;
  }
  set cursor(shape: Value) {
    this.#channel.cursor = shape;
  }

  /** Whether scripts have the channel to themselves, whatever the score says. */
  get puppet(): boolean {
    return this.#channel.puppet;
  }
  set puppet(puppet: boolean) {
    const released = this.#channel.puppet && !toBoolean(puppet);
    this.#channel.puppet = toBoolean(puppet);
    if (released) this.#player.channels.restore(this.#channel);
  }

  /** The instances of its behaviors, in the order that they get messages. */
  get scriptInstanceList(): List {
    return this.#channel.behaviors;
  }
  set scriptInstanceList(behaviors: List) {
    if (!(behaviors instanceof List)) throw unexpected("a list", behaviors);
    this.#channel.behaviors = behaviors;
  }

  /** The score's behaviors for it: a list of each one's member and its parameters as text. */
  get scriptList(): List<List> {
    const attached = (this.#channel.span?.behaviors ?? []).map((each) => {
      return new List<Value>([Member.of(this.#player, this.#player.cast.get(scriptOf(each))), parametersText(each)]);
    });
    return new List(attached);
  }

  /** The number of its first script in the score, or 0. */
  get scriptNum(): number {
    const [first] = this.#channel.span?.behaviors ?? [];
    return first === undefined ? 0 : this.#player.cast.get(scriptOf(first)).fullNumber;
  }

  /** What `sprite("name")` finds it by. */
  get name(): string {
    return this.#channel.name ?? "";
  }
  set name(name: string) {
    this.#channel.name = toText(name);
  }

  /** 16 if it shows a member, or else 0. Setting it to 0 empties the channel. */
  get type(): number {
    return this.#channel.member ? 16 : 0;
  }
  set type(type: number) {
    if (toInteger(type) === 0) this.member = 0;
  }

  /** Whether it leaves its picture behind wherever it has been. */
  get trails(): boolean {
    return this.#channel.trails;
  }
  set trails(trails: boolean) {
    this.#set("trails", toBoolean(trails));
    this.#player.channels.hasTrails ||= this.trails;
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
    return this.#channel.span?.frames[0] ?? 0;
  }

  /** The last frame of its span, or 0. */
  get endFrame(): number {
    return this.#channel.span?.frames[1] ?? 0;
  }

  /** What a screen reader calls it. Not in Director. */
  get accessibleLabel(): string {
    return this.#channel.label ?? "";
  }
  set accessibleLabel(label: string) {
    this.#set("label", toText(label));
  }

  /** Once set, a screen reader presents the sprite as a switch that is on or off. Not in Director. */
  get accessibleChecked(): boolean {
    return this.#channel.checked ?? false;
  }
  set accessibleChecked(checked: boolean) {
    this.#set("checked", toBoolean(checked));
  }

  /** Whether it touches another sprite: their outlines if both have matte ink, or else their rects. */
  intersects(other: Sprite | number): boolean {
    return intersects(this.#channel, this.#player.channels.get(toInteger(other)));
  }

  /** Whether it is wholly inside another sprite. */
  within(other: Sprite | number): boolean {
    return within(this.#channel, this.#player.channels.get(toInteger(other)));
  }
}

/** The sprite in a channel, from 1 to 1,000, or with a name. */
export function sprite(which: number | string | Sprite): Sprite {
  const player = running();
  const channel =
    typeof which === "string" && !/^\d+$/.test(which)
      ? namedChannel(player, which)
      : player.channels.get(toInteger(which));
  channel.facade ??= new Sprite(player, channel);
  return channel.facade as Sprite;
}

/** Gives scripts a channel to themselves, or hands it back to the score. */
export function puppetSprite(which: number | Sprite, puppet: boolean): void {
  sprite(which).puppet = puppet;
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
  const found = channels.sprites.find((channel) => channel.name?.toLowerCase() === name.toLowerCase());
  if (found) return found;
  throw notFound(
    "sprite",
    name,
    channels.sprites.flatMap((channel) => channel.name ?? []),
  );
}
