import { oneOf } from "../../script/coercions.ts";
import { change, dataOf, MemberBase } from "../../script/member/member-base.ts";
import type { LingoSymbol } from "../../values/index.ts";
import { symbol, toBoolean, toInteger } from "../../values/index.ts";

export abstract class ShapeTerms extends MemberBase {
  /** `#rect`, `#roundRect`, `#oval` or `#line`. */
  get shapeType(): LingoSymbol {
    return symbol(dataOf<"shape">(this).shapeType ?? "rect");
  }
  set shapeType(shape: LingoSymbol) {
    change(this, { shapeType: oneOf("shape", shape, ["rect", "roundRect", "oval", "line"]) });
  }

  /** Whether a shape is solid. */
  get filled(): boolean {
    return dataOf<"shape">(this).filled ?? true;
  }
  set filled(filled: boolean) {
    change(this, { filled: toBoolean(filled) });
  }

  /** What a shape is filled with: 1 is solid, up to 56 are patterns, and 57 to 64 are the movie's tiles. */
  get pattern(): number {
    return dataOf<"shape">(this).pattern ?? 1;
  }
  set pattern(pattern: number) {
    change(this, { pattern: Math.max(1, Math.min(toInteger(pattern), 64)) });
  }

  /** The thickness of a shape's outline. */
  get lineSize(): number {
    return dataOf<"shape">(this).lineSize ?? 1;
  }
  set lineSize(size: number) {
    change(this, { lineSize: toInteger(size) });
  }

  /** 0 if a line falls from left to right, and 1 if it rises. */
  get lineDirection(): number {
    return Number(dataOf<"shape">(this).lineDirection === "up");
  }
  set lineDirection(direction: number) {
    change(this, { lineDirection: toBoolean(direction) ? "up" : "down" });
  }
}
