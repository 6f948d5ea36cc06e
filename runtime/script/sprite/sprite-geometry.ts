import { quadInverse, quadPoint } from "../../imaging/quad.ts";
import { held } from "../../player/sprite/channel.ts";
import {
  anchorH,
  anchorV,
  boundsOf,
  placement,
  placingOf,
  toSpriteSpace,
  warpOf,
} from "../../player/sprite/geometry.ts";
import { characterUnder } from "../../player/text/geometry.ts";
import { linkAt } from "../../player/text/pointer.ts";
import {
  type ChunkKind,
  chunkCount,
  expectedButFound,
  List,
  Point,
  Rect,
  toBoolean,
  toInteger,
  toNumber,
  unexpected,
} from "../../values/index.ts";
import { asPoint, asRect, pixelOf } from "../coercions.ts";
import { change, channelOf, hold, playerOf, resize, SpriteBase } from "./sprite-base.ts";

/** The terms of a sprite that place it, and that turn places on the stage into places in its member. */
export abstract class SpriteGeometry extends SpriteBase {
  /** Where its registration point is. */
  get loc(): Point {
    const { locH, locV } = channelOf(this);
    return new Point(locH, locV);
  }
  set loc(loc: Point) {
    if (typeof loc !== "object") {
      playerOf(this).tolerate(expectedButFound("a point", loc));
      return;
    }
    const channel = channelOf(this);
    channel.heldByScript |= held.locH | held.locV;
    const { at1, at2 } = asPoint(loc);
    playerOf(this).channels.place(channel, toInteger(at1), toInteger(at2));
  }

  /** How far its registration point is from the left of the stage. */
  get locH(): number {
    return channelOf(this).locH;
  }
  set locH(locH: number) {
    channelOf(this).heldByScript |= held.locH;
    playerOf(this).channels.place(channelOf(this), toInteger(locH), channelOf(this).locV);
  }

  /** How far its registration point is from the top of the stage. */
  get locV(): number {
    return channelOf(this).locV;
  }
  set locV(locV: number) {
    channelOf(this).heldByScript |= held.locV;
    playerOf(this).channels.place(channelOf(this), channelOf(this).locH, toInteger(locV));
  }

  /**
   * Higher is nearer the front. It starts as the channel's number.
   * @range any
   */
  get locZ(): number {
    return channelOf(this).locZ;
  }
  set locZ(locZ: number | undefined) {
    change(this, "locZ", locZ === undefined ? channelOf(this).number : toInteger(locZ));
  }

  /** Its width on the stage, before any rotation. */
  get width(): number {
    return channelOf(this).width;
  }
  set width(width: number) {
    resize(this, Math.max(0, toInteger(width)), this.height);
  }

  /** Its height on the stage, before any rotation. */
  get height(): number {
    return channelOf(this).height;
  }
  set height(height: number) {
    resize(this, this.width, Math.max(0, toInteger(height)));
  }

  /** Whether it has a size of its own, instead of its member's. */
  get stretch(): boolean {
    return channelOf(this).size !== undefined;
  }
  set stretch(stretch: boolean) {
    resize(this, this.width, this.height);
    if (!toBoolean(stretch)) change(this, "size", undefined);
  }

  /** The box around it. Setting it moves and stretches the sprite. */
  get rect(): Rect {
    return new Rect(...boundsOf(channelOf(this)));
  }
  set rect(area: Rect) {
    const rect = asRect(area);
    const channel = channelOf(this);
    resize(this, Math.abs(toInteger(rect.width)), Math.abs(toInteger(rect.height)));
    const h = channel.flipH ? channel.width - anchorH(channel) : anchorH(channel);
    const v = channel.flipV ? channel.height - anchorV(channel) : anchorV(channel);
    this.loc = new Point(Math.min(rect.left, rect.right) + h, Math.min(rect.top, rect.bottom) + v);
  }

  /** Its corners, clockwise from the top left. Setting them turns, skews and stretches it to fit the first, second and fourth. */
  get quad(): List<Point> {
    const { quad, locH, locV } = channelOf(this);
    if (quad?.placing === placingOf(channelOf(this)))
      return new List(quad.corners.map(([h, v]) => new Point(locH + h, locV + v)));
    const { width = 0, height = 0 } = channelOf(this).member?.extent ?? {};
    const corners = [new Point(0, 0), new Point(width, 0), new Point(width, height), new Point(0, height)];
    return new List(corners.map((corner) => this.mapMemberToStage(corner)));
  }
  set quad(corners: List) {
    if (!(corners instanceof List) || corners.count !== 4) throw unexpected("a list of four points", corners);
    const [first, second, third, fourth] = corners.items.map(asPoint) as [Point, Point, Point, Point];
    const side = (from: Point, to: Point): [number, number] => [to.locH - from.locH, to.locV - from.locV];
    const [[a, b], [c, d], [e, f]] = [side(first, second), side(first, fourth), side(fourth, third)];
    this.flipH = this.flipV = false;
    const isParallelogram = Math.hypot(a - e, b - f) <= 1;
    const least = isParallelogram ? 0 : 1;
    resize(this, Math.max(least, Math.round(Math.hypot(a, b))), Math.max(least, Math.round(Math.hypot(c, d))));
    this.rotation = (Math.atan2(b, a) * 180) / Math.PI;
    this.skew = (Math.atan2(-c, d) * 180) / Math.PI - this.rotation;
    const [h, v] = side(this.#toStage(0, 0), first);
    this.loc = new Point(this.locH + h, this.locV + v);
    const { loc } = this;
    const fromLoc = [side(loc, first), side(loc, second), side(loc, third), side(loc, fourth)] as const;
    channelOf(this).quad = { corners: fromLoc, placing: placingOf(channelOf(this)), isParallelogram };
    playerOf(this).revision++;
  }

  /** The left of its rect. */
  get left(): number {
    return boundsOf(channelOf(this))[0];
  }
  set left(left: number) {
    this.rect = new Rect(toInteger(left), this.top, this.right, this.bottom);
  }

  /** The top of its rect. */
  get top(): number {
    return boundsOf(channelOf(this))[1];
  }
  set top(top: number) {
    this.rect = new Rect(this.left, toInteger(top), this.right, this.bottom);
  }

  /** The right of its rect. */
  get right(): number {
    return boundsOf(channelOf(this))[2];
  }
  set right(right: number) {
    this.rect = new Rect(this.left, this.top, toInteger(right), this.bottom);
  }

  /** The bottom of its rect. */
  get bottom(): number {
    return boundsOf(channelOf(this))[3];
  }
  set bottom(bottom: number) {
    this.rect = new Rect(this.left, this.top, this.right, toInteger(bottom));
  }

  /** Whether it is mirrored left to right, about its registration point. */
  get flipH(): boolean {
    return channelOf(this).flipH;
  }
  set flipH(flip: boolean) {
    hold(this, "flipH", toBoolean(flip));
  }

  /** Whether it is mirrored top to bottom. */
  get flipV(): boolean {
    return channelOf(this).flipV;
  }
  set flipV(flip: boolean) {
    hold(this, "flipV", toBoolean(flip));
  }

  /**
   * Degrees clockwise, about its registration point.
   * @float
   */
  get rotation(): number {
    return channelOf(this).rotation;
  }
  set rotation(degrees: number) {
    hold(this, "rotation", toNumber(degrees));
  }

  /**
   * Degrees by which its upright edges lean.
   * @float
   */
  get skew(): number {
    return channelOf(this).skew;
  }
  set skew(degrees: number) {
    hold(this, "skew", toNumber(degrees));
  }

  #toStage(h: number, v: number): Point {
    const [a, b, c, d, e, f] = placement(channelOf(this));
    return new Point(Math.round(a * h + c * v + e) + 0, Math.round(b * h + d * v + f) + 0);
  }

  #chunkAt(point: Point, kind: ChunkKind): number {
    const offset = characterUnder(channelOf(this), ...pixelOf(point));
    return offset < 0 ? -1 : chunkCount(channelOf(this).member?.textData?.text?.slice(0, offset + 1) ?? "", kind);
  }

  /** Where a point of its member is on the stage. */
  mapMemberToStage(point: Point): Point {
    const { width, height, member } = channelOf(this);
    const { width: across = 1, height: down = 1 } = member?.extent ?? {};
    const [h, v] = pixelOf(point);
    const warp = warpOf(channelOf(this));
    if (warp) {
      const [x, y] = quadPoint(warp, h / (across || 1), v / (down || 1));
      return new Point(Math.round(x) + 0, Math.round(y) + 0);
    }
    return this.#toStage((h * width) / (across || 1), (v * height) / (down || 1));
  }

  /** Where a point of the stage is in its member, or VOID if it is outside. */
  mapStageToMember(point: Point): Point | undefined {
    const { width, height, member } = channelOf(this);
    const [warp, place] = [warpOf(channelOf(this)), { across: 0, down: 0 }];
    if (warp && !quadInverse(warp, place)(...pixelOf(point))) return undefined;
    const [h, v] = warp
      ? [place.across * width, place.down * height]
      : toSpriteSpace(placement(channelOf(this)), ...pixelOf(point));
    if (!member || !(h >= 0 && h < width && v >= 0 && v < height)) return undefined;
    return new Point(Math.floor((h * member.extent.width) / width), Math.floor((v * member.extent.height) / height));
  }

  /** The number of the character of its text at a point of the stage, or -1. */
  pointToChar(point: Point): number {
    return this.#chunkAt(point, "char");
  }

  /** The number of the word of its text at a point of the stage, or -1. */
  pointToWord(point: Point): number {
    return this.#chunkAt(point, "word");
  }

  /** The number of the item of its text at a point of the stage, or -1. */
  pointToItem(point: Point): number {
    return this.#chunkAt(point, "item");
  }

  /** The number of the line of its text at a point of the stage, or -1. */
  pointToLine(point: Point): number {
    return this.#chunkAt(point, "line");
  }

  /** The number of the paragraph of its text at a point of the stage, or -1. */
  pointToParagraph(point: Point): number {
    return this.#chunkAt(point, "line");
  }

  /** Whether a point of the stage is on a link in its text. */
  pointInHyperlink(point: Point): boolean {
    return linkAt(channelOf(this), ...pixelOf(point)) !== undefined;
  }
}
