import type { Channel } from "../player/channel.ts";
import { placement, toSpriteSpace } from "../player/geometry.ts";
import { characterUnder } from "../player/text-geometry.ts";
import { linkAt } from "../player/text-pointer.ts";
import { type ChunkKind, chunkCount, LingoObject, Point } from "../values/index.ts";
import { pixelOf } from "./coercions.ts";

/** The terms of a sprite that turn places on the stage into places in its member, and back. */
export abstract class SpriteGeometry extends LingoObject {
  readonly #channel: Channel;

  /** @internal */
  constructor(channel: Channel) {
    super();
    this.#channel = channel;
  }

  #toStage(h: number, v: number): Point {
    const [a, b, c, d, e, f] = placement(this.#channel);
    return new Point(Math.round(a * h + c * v + e) + 0, Math.round(b * h + d * v + f) + 0);
  }

  #chunkAt(point: Point, kind: ChunkKind): number {
    const offset = characterUnder(this.#channel, ...pixelOf(point));
    return offset < 0 ? -1 : chunkCount(this.#channel.member?.textData?.text?.slice(0, offset + 1) ?? "", kind);
  }

  /** Where a point of its member is on the stage. */
  mapMemberToStage(point: Point): Point {
    const { width, height, member } = this.#channel;
    const { width: across = 1, height: down = 1 } = member?.extent ?? {};
    const [h, v] = pixelOf(point);
    return this.#toStage((h * width) / (across || 1), (v * height) / (down || 1));
  }

  /** Where a point of the stage is in its member, or VOID if it is outside. */
  mapStageToMember(point: Point): Point | undefined {
    const { width, height, member } = this.#channel;
    const [h, v] = toSpriteSpace(placement(this.#channel), ...pixelOf(point));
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
    return linkAt(this.#channel, ...pixelOf(point)) !== undefined;
  }
}
