import { pixelsOf, WHITE } from "../../imaging/pixels.ts";
import type { MemberOf } from "../../movie/data.ts";
import type { Raster } from "../../movie/raster.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import { pixelOf } from "../../script/coercions.ts";
import { Member } from "../../script/member/member.ts";
import { change, dataOf, MemberBase, playerOf } from "../../script/member/member-base.ts";
import { List, Point, toBoolean, toInteger, unexpected } from "../../values/index.ts";

declare module "../../script/member/member.ts" {
  interface Member extends CursorTerms {}
}

const DEFAULT_INTERVAL = 100;
const DEFAULT_SIZE = 32;

export abstract class CursorTerms extends MemberBase {
  /** The bitmaps that a cursor shows in turn. */
  get castMemberList(): List<Member> {
    const player = playerOf(this);
    return new List(dataOf<"cursor">(this).frames.map((frame) => Member.of(player, player.cast.get(frame))));
  }
  set castMemberList(members: List) {
    if (!(members instanceof List)) throw unexpected("a list of members", members);
    change(this, { frames: members.items.map((each) => Member.slotOf(playerOf(this), each).fullNumber) });
  }

  /** The milliseconds for which a cursor shows each bitmap. */
  get interval(): number {
    return dataOf<"cursor">(this).interval ?? DEFAULT_INTERVAL;
  }
  set interval(milliseconds: number) {
    change(this, { interval: Math.max(0, toInteger(milliseconds)) });
  }

  /** The most pixels on a side of a cursor: 16 or 32. */
  get cursorSize(): number {
    return dataOf<"cursor">(this).cursorSize ?? DEFAULT_SIZE;
  }
  set cursorSize(pixels: number) {
    change(this, { cursorSize: toInteger(pixels) <= 16 ? 16 : 32 });
  }

  /** The pixel of a cursor that points. */
  get hotSpot(): Point {
    return new Point(...(dataOf<"cursor">(this).hotSpot ?? [0, 0]));
  }
  set hotSpot(pixel: Point) {
    change(this, { hotSpot: pixelOf(pixel) });
  }

  /** Whether a cursor's white pixels show what is behind them. */
  get autoMask(): boolean {
    return dataOf<"cursor">(this).autoMask ?? true;
  }
  set autoMask(masks: boolean) {
    change(this, { autoMask: toBoolean(masks) });
  }
}

/** An animated colour cursor. */
export const cursor: MemberKind = {
  blanks: { cursor: { type: "cursor", frames: [] } },
  terms: [CursorTerms],
  cursor({ data }, { cast, time }) {
    const {
      frames,
      interval = DEFAULT_INTERVAL,
      cursorSize = DEFAULT_SIZE,
      hotSpot,
      autoMask = true,
    } = data as MemberOf<"cursor">;
    const frame = frames[Math.floor(time / Math.max(1, interval)) % frames.length];
    const raster = frame === undefined ? undefined : cast.get(frame).raster;
    return raster?.data.length
      ? { raster: fitted(raster, cursorSize, autoMask), hotSpot: hotSpot ?? [0, 0] }
      : undefined;
  },
};

function fitted(raster: Raster, size: number, hidesWhite: boolean): Raster {
  const shrink = Math.max(1, raster.width / size, raster.height / size);
  const source = pixelsOf(raster);
  const pixels = Uint32Array.from({ length: size * size }, (_, at) => {
    const [x, y] = [Math.floor((at % size) * shrink), Math.floor(Math.floor(at / size) * shrink)];
    const pixel = x < raster.width ? (source[y * raster.width + x] ?? 0) : 0;
    return hidesWhite && (pixel & WHITE) === WHITE ? 0 : pixel;
  });
  return { width: size, height: size, data: new Uint8ClampedArray(pixels.buffer) };
}
